<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sandtable/Sandtable/catalogue">
    <file>terrain.xml</file>
    <file>units.xml</file>
    <file>badges.xml</file>
    <file>boxes.xml</file>
    <file>nations.xml</file>
    <file>works.xml</file>
    <file>cards.xml</file>
  </gresource>
</gresources>
