<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sandtable/Sandtable/ui">
    <file preprocess="xml-stripblanks">st-balance-card.ui</file>
    <file preprocess="xml-stripblanks">st-balance-meter.ui</file>
    <file preprocess="xml-stripblanks">st-balance-view.ui</file>
    <file preprocess="xml-stripblanks">st-heat-card.ui</file>
    <file preprocess="xml-stripblanks">st-history-card.ui</file>
    <file preprocess="xml-stripblanks">st-suggestions-card.ui</file>
    <file preprocess="xml-stripblanks">st-table-game-dialog.ui</file>
    <file preprocess="xml-stripblanks">st-unit-table.ui</file>
  </gresource>
  <gresource prefix="/org/sandtable/Sandtable/css">
    <file>balance.css</file>
  </gresource>
</gresources>
