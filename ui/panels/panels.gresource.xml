<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sandtable/Sandtable/ui">
    <file preprocess="xml-stripblanks">st-angle-row.ui</file>
    <file preprocess="xml-stripblanks">st-checks-panel.ui</file>
    <file preprocess="xml-stripblanks">st-date-row.ui</file>
    <file preprocess="xml-stripblanks">st-edges-row.ui</file>
    <file preprocess="xml-stripblanks">st-exit-form.ui</file>
    <file preprocess="xml-stripblanks">st-finding-row.ui</file>
    <file preprocess="xml-stripblanks">st-ground-form.ui</file>
    <file preprocess="xml-stripblanks">st-hex-summary.ui</file>
    <file preprocess="xml-stripblanks">st-hexes-row.ui</file>
    <file preprocess="xml-stripblanks">st-inspector.ui</file>
    <file preprocess="xml-stripblanks">st-number-field.ui</file>
    <file preprocess="xml-stripblanks">st-number-row.ui</file>
    <file preprocess="xml-stripblanks">st-objective-form.ui</file>
    <file preprocess="xml-stripblanks">st-palette-drawer.ui</file>
    <file preprocess="xml-stripblanks">st-palette-shelf.ui</file>
    <file preprocess="xml-stripblanks">st-palette-tile.ui</file>
    <file preprocess="xml-stripblanks">st-palette.ui</file>
    <file preprocess="xml-stripblanks">st-place-form.ui</file>
    <file preprocess="xml-stripblanks">st-prose-row.ui</file>
    <file preprocess="xml-stripblanks">st-selection-commands.ui</file>
    <file preprocess="xml-stripblanks">st-switch-row.ui</file>
    <file preprocess="xml-stripblanks">st-unit-form.ui</file>
    <file preprocess="xml-stripblanks">st-units-popover.ui</file>
    <file preprocess="xml-stripblanks">st-units-row.ui</file>
  </gresource>
  <gresource prefix="/org/sandtable/Sandtable/css">
    <file>panels.css</file>
  </gresource>
  <gresource prefix="/org/sandtable/Sandtable/icons/scalable/status">
    <file alias="st-level-error-symbolic.svg">icons/st-level-error-symbolic.svg</file>
    <file alias="st-level-hint-symbolic.svg">icons/st-level-hint-symbolic.svg</file>
    <file alias="st-level-warning-symbolic.svg">icons/st-level-warning-symbolic.svg</file>
  </gresource>
</gresources>
