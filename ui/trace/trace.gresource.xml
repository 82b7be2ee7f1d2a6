<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sandtable/Sandtable/ui">
    <file preprocess="xml-stripblanks">st-align-dialog.ui</file>
    <file preprocess="xml-stripblanks">st-trace-bar.ui</file>
  </gresource>
</gresources>
