<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sandtable/Sandtable/scenarios">
    <file>pegasus-bridge.scenario.xml</file>
  </gresource>
</gresources>
