<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sandtable/Sandtable/ui">
    <file preprocess="xml-stripblanks">st-overlay-bar.ui</file>
    <file preprocess="xml-stripblanks">st-overlay-legend.ui</file>
    <file preprocess="xml-stripblanks">st-side-forces.ui</file>
  </gresource>
  <gresource prefix="/org/sandtable/Sandtable/css">
    <file>overlays.css</file>
  </gresource>
</gresources>
