<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sandtable/Sandtable/ui">
    <file preprocess="xml-stripblanks">st-booklet-form.ui</file>
    <file preprocess="xml-stripblanks">st-booklet-row.ui</file>
    <file preprocess="xml-stripblanks">st-count-row.ui</file>
    <file preprocess="xml-stripblanks">st-counts-form.ui</file>
    <file preprocess="xml-stripblanks">st-export-dialog.ui</file>
    <file preprocess="xml-stripblanks">st-page-view.ui</file>
    <file preprocess="xml-stripblanks">st-print-form.ui</file>
    <file preprocess="xml-stripblanks">st-sheet-pane.ui</file>
  </gresource>
  <gresource prefix="/org/sandtable/Sandtable/css">
    <file>print.css</file>
  </gresource>
</gresources>
