<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1">
  <about date="1941-12-14" front="eastern" author="Sandtable"/>
  <briefing xml:lang="en">
    <title>The Ice at Lesnoye</title>
    <subtitle>The winter counteroffensive before Moscow</subtitle>
    <history>In December 1941 the Red Army counterattacked before Moscow. German units, short of winter clothing and fuel, clung to the villages for shelter, while Soviet ski troops and cavalry worked round them through the forests.

Lesnoye and its river are invented. The river has frozen, but nobody knows whether it will bear a tank.</history>
    <orders>Allies: take 6 command cards. You move first. Plan a turn ahead, cross on a broad front, and use the train’s gun against the trenches.

Axis: take 5 command cards. Hold the village and the station, and strike at whoever is caught on the ice.</orders>
    <victory>6 medals.

The church and the station are each a medal for the Allies while one of their units stands there.</victory>
    <rules>The Red Army commissar rule is in effect for the Allies.

Winter weather is in effect. The river is frozen: a unit that steps onto the ice rolls 2 dice, and loses a figure for each star.</rules>
    <source>An invented battle. Its places, units and events are fiction; only the general situation is taken from the war.</source>
  </briefing>
  <side name="axis" edge="top" nation="germany" cards="5" medals="6"/>
  <side name="allies" edge="bottom" nation="soviet-union" cards="6" medals="6" first="true"/>
  <board columns="13" rows="9" face="winter" flank-lines="d i">
    <hex at="A9"><terrain kind="woods"/></hex>
    <hex at="B9"><terrain kind="woods"/></hex>
    <hex at="G9"><unit side="axis" kind="artillery"/></hex>
    <hex at="H9"><unit side="axis" kind="armor"/></hex>
    <hex at="I9"><terrain kind="woods"/></hex>
    <hex at="L9"><terrain kind="railroad" edges="ne sw"/></hex>
    <hex at="a8"><terrain kind="woods"/></hex>
    <hex at="e8"><terrain kind="town"/><label>Lesnoye</label></hex>
    <hex at="f8"><terrain kind="ruins"/></hex>
    <hex at="k8"><terrain kind="railroad" edges="ne sw"/></hex>
    <hex at="l8"><terrain kind="factory"/><label>Sawmill</label></hex>
    <hex at="B7"><terrain kind="hill-forest"/><unit side="axis" kind="sniper"/></hex>
    <hex at="C7"><terrain kind="hill"/></hex>
    <hex at="E7"><terrain kind="ruins"/></hex>
    <hex at="F7"><terrain kind="town"/><unit side="axis" kind="machine-gun-early"/></hex>
    <hex at="G7"><terrain kind="church"/><unit side="axis" kind="infantry"/></hex>
    <hex at="H7"><structure kind="dragons-teeth"/></hex>
    <hex at="K7"><terrain kind="station" edges="ne sw"/><unit side="axis" kind="infantry"/></hex>
    <hex at="b6"><terrain kind="hill"/><unit side="axis" kind="infantry"/></hex>
    <hex at="c6"><obstacle kind="wire"/></hex>
    <hex at="d6"><terrain kind="trench"/><unit side="axis" kind="infantry"/></hex>
    <hex at="e6"><terrain kind="trench"/><unit side="axis" kind="infantry"/></hex>
    <hex at="f6"><obstacle kind="wire"/></hex>
    <hex at="g6"><terrain kind="frozen-river" edges="e sw"/></hex>
    <hex at="h6"><terrain kind="frozen-river" edges="w se"/></hex>
    <hex at="i6">
      <terrain kind="trench"/>
      <marker kind="camouflage" style="winter"/>
      <unit side="axis" kind="infantry"/>
    </hex>
    <hex at="j6"><terrain kind="railroad" edges="ne sw"/></hex>
    <hex at="A5"><terrain kind="frozen-river" edges="e w"/></hex>
    <hex at="B5"><terrain kind="frozen-river" edges="e w"/><label>The Vetla</label></hex>
    <hex at="C5"><terrain kind="frozen-river" edges="w se"/></hex>
    <hex at="E5"><terrain kind="frozen-river" edges="e sw"/></hex>
    <hex at="F5"><terrain kind="frozen-river" edges="e w"/><structure kind="bridge"/></hex>
    <hex at="G5"><terrain kind="frozen-river" edges="ne w"/></hex>
    <hex at="I5"><terrain kind="frozen-river" edges="e nw"/></hex>
    <hex at="J5"><terrain kind="frozen-river" edges="e w"/><structure kind="rail-bridge" angle="30"/></hex>
    <hex at="K5"><terrain kind="frozen-river" edges="w se"/></hex>
    <hex at="M5"><terrain kind="frozen-river" edges="e sw"/></hex>
    <hex at="c4"><terrain kind="frozen-river" edges="e nw"/></hex>
    <hex at="d4"><terrain kind="frozen-river" edges="ne w"/></hex>
    <hex at="i4"><terrain kind="railroad" edges="ne sw"/></hex>
    <hex at="k4"><terrain kind="frozen-river" edges="e nw"/></hex>
    <hex at="l4"><terrain kind="frozen-river" edges="ne w"/></hex>
    <hex at="A3"><terrain kind="woods"/></hex>
    <hex at="B3"><terrain kind="woods"/><unit side="allies" kind="ski-troops"/></hex>
    <hex at="C3"><unit side="allies" kind="infantry"/></hex>
    <hex at="D3"><unit side="allies" kind="infantry"/></hex>
    <hex at="E3"><terrain kind="ravine" edges="e sw"/><unit side="allies" kind="infantry"/></hex>
    <hex at="F3"><terrain kind="ravine" edges="w"/></hex>
    <hex at="G3"><unit side="allies" kind="infantry"/></hex>
    <hex at="H3"><unit side="allies" kind="infantry"/></hex>
    <hex at="I3"><terrain kind="railroad" edges="ne sw"/></hex>
    <hex at="J3"><unit side="allies" kind="infantry"/></hex>
    <hex at="L3"><terrain kind="woods"/></hex>
    <hex at="M3"><terrain kind="woods"/></hex>
    <hex at="a2"><terrain kind="woods"/></hex>
    <hex at="b2"><unit side="allies" kind="ski-troops"/></hex>
    <hex at="d2"><terrain kind="ravine" edges="ne"/></hex>
    <hex at="f2"><unit side="allies" kind="infantry"/></hex>
    <hex at="g2"><unit side="allies" kind="armor"/></hex>
    <hex at="h2"><terrain kind="railroad" edges="ne sw"/><unit side="allies" kind="armored-train"/></hex>
    <hex at="k2"><unit side="allies" kind="cavalry"/></hex>
    <hex at="l2"><terrain kind="woods"/></hex>
    <hex at="F1"><terrain kind="woods"/></hex>
    <hex at="G1"><unit side="allies" kind="armor"/></hex>
    <hex at="H1"><terrain kind="railroad" edges="ne sw"/><marker kind="wagon"/></hex>
  </board>
  <victory>
    <objective for="allies" hexes="K7" hold="temporary" nation="soviet-union"/>
    <objective for="allies" hexes="G7" hold="temporary" nation="soviet-union"/>
  </victory>
  <rules>
    <rule name="commissar" side="allies"/>
    <rule name="winter-weather"/>
  </rules>
  <playtest>
    <result date="2026-12-25" hash="7ac0d996996b5e0c" allies="fast" axis="fast" seed="2026">
      <wins allies="521" axis="479" turns="22422"/>
    </result>
  </playtest>
</scenario>
