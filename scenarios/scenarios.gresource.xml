<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sandtable/Sandtable/scenarios">
    <file>pegasus-bridge.scenario.xml</file>
    <file>amber-beach.scenario.xml</file>
    <file>ice-at-lesnoye.scenario.xml</file>
    <file>three-wells.scenario.xml</file>
    <file>lantern-ridge.scenario.xml</file>
    <file>road-to-valmont.scenario.xml</file>
  </gresource>
</gresources>
