<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sandtable/Sandtable/ui">
    <file preprocess="xml-stripblanks">st-article-row.ui</file>
    <file preprocess="xml-stripblanks">st-article-view.ui</file>
    <file preprocess="xml-stripblanks">st-reference-window.ui</file>
  </gresource>
  <gresource prefix="/org/sandtable/Sandtable/css">
    <file>reference.css</file>
  </gresource>
</gresources>
