<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sandtable/Sandtable/ui">
    <file preprocess="xml-stripblanks">st-import-report.ui</file>
    <file preprocess="xml-stripblanks">st-offer-row.ui</file>
    <file preprocess="xml-stripblanks">st-play-checklist.ui</file>
    <file preprocess="xml-stripblanks">st-prose-review.ui</file>
  </gresource>
  <gresource prefix="/org/sandtable/Sandtable/css">
    <file>import.css</file>
  </gresource>
</gresources>
