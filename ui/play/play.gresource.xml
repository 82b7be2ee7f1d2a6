<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sandtable/Sandtable/ui">
    <file preprocess="xml-stripblanks">st-card-button.ui</file>
    <file preprocess="xml-stripblanks">st-dice-picker.ui</file>
    <file preprocess="xml-stripblanks">st-dice-tray.ui</file>
    <file preprocess="xml-stripblanks">st-hand.ui</file>
    <file preprocess="xml-stripblanks">st-kept-dialog.ui</file>
    <file preprocess="xml-stripblanks">st-kept-row.ui</file>
    <file preprocess="xml-stripblanks">st-log-row.ui</file>
    <file preprocess="xml-stripblanks">st-log.ui</file>
    <file preprocess="xml-stripblanks">st-pick-dialog.ui</file>
    <file preprocess="xml-stripblanks">st-play-map.ui</file>
    <file preprocess="xml-stripblanks">st-play-view.ui</file>
    <file preprocess="xml-stripblanks">st-prompt-bar.ui</file>
    <file preprocess="xml-stripblanks">st-reminder-bar.ui</file>
    <file preprocess="xml-stripblanks">st-result.ui</file>
    <file preprocess="xml-stripblanks">st-rule-states.ui</file>
    <file preprocess="xml-stripblanks">st-side-score.ui</file>
    <file preprocess="xml-stripblanks">st-stepper.ui</file>
  </gresource>
  <gresource prefix="/org/sandtable/Sandtable/css">
    <file>play.css</file>
  </gresource>
</gresources>
