<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sandtable/Sandtable/ui">
    <file preprocess="xml-stripblanks">st-comparison.ui</file>
    <file preprocess="xml-stripblanks">st-main-menu.ui</file>
    <file preprocess="xml-stripblanks">st-revisions-dialog.ui</file>
    <file preprocess="xml-stripblanks">st-scenario-tile.ui</file>
    <file preprocess="xml-stripblanks">st-shortcuts.ui</file>
    <file preprocess="xml-stripblanks">st-start-page.ui</file>
    <file preprocess="xml-stripblanks">st-window.ui</file>
  </gresource>
  <gresource prefix="/org/sandtable/Sandtable/css">
    <file>window.css</file>
  </gresource>
</gresources>
