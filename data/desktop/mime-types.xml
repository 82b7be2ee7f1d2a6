<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sandtable-scenario+xml">
    <comment>Sandtable scenario</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.scenario.xml" weight="60"/>
  </mime-type>
  <mime-type type="application/x-m44-scenario">
    <comment>Memoir ’44 scenario</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.m44"/>
  </mime-type>
</mime-info>
