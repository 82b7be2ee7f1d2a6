<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sandtable/Sandtable/ui">
    <file preprocess="xml-stripblanks">st-badge-dialog.ui</file>
    <file preprocess="xml-stripblanks">st-board-size-dialog.ui</file>
    <file preprocess="xml-stripblanks">st-boxes-dialog.ui</file>
    <file preprocess="xml-stripblanks">st-edit-menus.ui</file>
    <file preprocess="xml-stripblanks">st-edit-view.ui</file>
    <file preprocess="xml-stripblanks">st-label-popover.ui</file>
    <file preprocess="xml-stripblanks">st-status-bar.ui</file>
    <file preprocess="xml-stripblanks">st-tool-bar.ui</file>
  </gresource>
  <gresource prefix="/org/sandtable/Sandtable/css">
    <file>edit.css</file>
  </gresource>
</gresources>
