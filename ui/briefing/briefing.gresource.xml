<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sandtable/Sandtable/ui">
    <file preprocess="xml-stripblanks">st-battle-form.ui</file>
    <file preprocess="xml-stripblanks">st-briefing-view.ui</file>
    <file preprocess="xml-stripblanks">st-language-form.ui</file>
    <file preprocess="xml-stripblanks">st-prose-form.ui</file>
    <file preprocess="xml-stripblanks">st-rule-browser.ui</file>
    <file preprocess="xml-stripblanks">st-rule-form.ui</file>
    <file preprocess="xml-stripblanks">st-rule-row.ui</file>
    <file preprocess="xml-stripblanks">st-rules-form.ui</file>
    <file preprocess="xml-stripblanks">st-side-form.ui</file>
    <file preprocess="xml-stripblanks">st-trigger-row.ui</file>
    <file preprocess="xml-stripblanks">st-triggers-form.ui</file>
    <file preprocess="xml-stripblanks">st-use-form.ui</file>
  </gresource>
  <gresource prefix="/org/sandtable/Sandtable/css">
    <file>briefing.css</file>
  </gresource>
</gresources>
