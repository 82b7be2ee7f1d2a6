<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1">
  <briefing xml:lang="en">
    <title>Gué "1"</title>
  </briefing>
  <side name="axis" edge="top" cards="4" medals="2"/>
  <side name="allies" edge="bottom" cards="4" medals="2" first="true"/>
  <board columns="13" rows="9" face="countryside" flank-lines="d i">
    <hex at="B7"><unit side="axis" kind="infantry"/></hex>
    <hex at="G7"><terrain kind="woods"/><unit side="axis" kind="infantry"/></hex>
    <hex at="L7"><unit side="axis" kind="infantry"/></hex>
    <hex at="G5"><unit side="allies" kind="infantry" figures="3"/></hex>
    <hex at="H5"><terrain kind="woods"/></hex>
    <hex at="B3"><unit side="allies" kind="armor"/></hex>
    <hex at="L3"><unit side="allies" kind="infantry"/></hex>
  </board>
  <m44 key="game_info/options/moonwalk">true</m44>
</scenario>
