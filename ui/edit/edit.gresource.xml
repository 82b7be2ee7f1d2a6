<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sandtable/Sandtable/ui">
    <file preprocess="xml-stripblanks">st-board-size-dialog.ui</file>
    <file preprocess="xml-stripblanks">st-edit-menus.ui</file>
    <file preprocess="xml-stripblanks">st-edit-view.ui</file>
    <file preprocess="xml-stripblanks">st-label-popover.ui</file>
    <file preprocess="xml-stripblanks">st-tool-bar.ui</file>
  </gresource>
  <gresource prefix="/org/sandtable/Sandtable/css">
    <file>edit.css</file>
  </gresource>
  <gresource prefix="/org/sandtable/Sandtable/icons/scalable/actions">
    <file alias="st-board-symbolic.svg">icons/st-board-symbolic.svg</file>
    <file alias="st-mirror-symbolic.svg">icons/st-mirror-symbolic.svg</file>
    <file alias="st-tool-brush-symbolic.svg">icons/st-tool-brush-symbolic.svg</file>
    <file alias="st-tool-eraser-symbolic.svg">icons/st-tool-eraser-symbolic.svg</file>
    <file alias="st-tool-fill-symbolic.svg">icons/st-tool-fill-symbolic.svg</file>
    <file alias="st-tool-label-symbolic.svg">icons/st-tool-label-symbolic.svg</file>
    <file alias="st-tool-picker-symbolic.svg">icons/st-tool-picker-symbolic.svg</file>
    <file alias="st-tool-select-symbolic.svg">icons/st-tool-select-symbolic.svg</file>
  </gresource>
</gresources>
