<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1">
  <about date="1944-09-08" front="western" author="Sandtable"/>
  <briefing xml:lang="en">
    <title>The Road to Valmont</title>
    <subtitle>A Breakthrough battle for two bridges</subtitle>
    <history>In September 1944 Allied armored columns raced across France and Belgium, trying to reach each river before its bridges were blown. German rearguards, scraped together from whatever was at hand, bought time at crossroads and villages.

Valmont and the Sorne are invented. A small airborne force has been dropped beyond the river to unsettle the defense.</history>
    <orders>Allies: take 6 command cards. You move first. Use the roads, and reach the bridges before the charges are fired. If both go, there is a ford in the west.

Axis: take 6 command cards. Delay south of the river, and hold Valmont until your armor arrives.</orders>
    <victory>Allies: 8 medals. Axis: 7 medals.

Each bridge is a permanent medal for the Allies. They hold two medals while they occupy more hexes of Valmont than the Axis, and each unit that leaves by the northern road is worth one.</victory>
    <rules>The Breakthrough deck is used. Before the first turn the Allies make a paradrop of 3 units on the marked zone.

The Axis may blow a bridge that one of its units is next to. Two Axis armor units arrive on the marked hexes in turn 6. The half-track may re-supply. The Axis laid the minefields, and its radar gives warning of Air Power.</rules>
    <source>An invented battle. Its places, units and events are fiction; only the general situation is taken from the war.</source>
  </briefing>
  <side name="axis" edge="top" nation="germany" cards="6" medals="7"/>
  <side name="allies" edge="bottom" nation="united-states" cards="6" medals="8" first="true"/>
  <board columns="13" rows="17" face="countryside" flank-lines="d i">
    <hex at="A17"><terrain kind="woods"/></hex>
    <hex at="G17"><terrain kind="cemetery"/></hex>
    <hex at="H17"><terrain kind="road" edges="ne sw"/></hex>
    <hex at="K17"><terrain kind="woods"/></hex>
    <hex at="a16"><terrain kind="woods"/></hex>
    <hex at="f16"><terrain kind="town"/></hex>
    <hex at="g16"><terrain kind="road" edges="ne sw"/></hex>
    <hex at="k16"><terrain kind="hill"/></hex>
    <hex at="B15"><terrain kind="hill"/></hex>
    <hex at="C15">
      <terrain kind="castle"/>
      <unit side="axis" kind="infantry"/>
      <label>Château</label>
    </hex>
    <hex at="E15"><unit side="axis" kind="armor"/></hex>
    <hex at="F15"><terrain kind="town"/><label>Valmont</label></hex>
    <hex at="G15"><terrain kind="town"/><unit side="axis" kind="infantry"/></hex>
    <hex at="H15"><terrain kind="road" edges="w se"/></hex>
    <hex at="L15">
      <terrain kind="radar"/>
      <marker kind="battle-star"/>
      <unit side="axis" kind="infantry"/>
    </hex>
    <hex at="b14"><terrain kind="hill"/></hex>
    <hex at="c14"><terrain kind="hill"/></hex>
    <hex at="f14"><terrain kind="road" edges="ne sw"/></hex>
    <hex at="g14"><terrain kind="church"/><unit side="axis" kind="artillery"/></hex>
    <hex at="h14"><terrain kind="road" edges="nw se"/></hex>
    <hex at="k14"><terrain kind="factory"/></hex>
    <hex at="D13"><terrain kind="woods"/></hex>
    <hex at="F13"><terrain kind="road" edges="ne se"/></hex>
    <hex at="G13"><unit side="axis" kind="armor"/></hex>
    <hex at="H13"><unit side="axis" kind="tiger"/></hex>
    <hex at="I13"><terrain kind="road" edges="e nw"/></hex>
    <hex at="J13"><terrain kind="road" edges="w se"/></hex>
    <hex at="L13"><terrain kind="woods"/></hex>
    <hex at="c12"><terrain kind="woods"/></hex>
    <hex at="d12"><terrain kind="woods"/></hex>
    <hex at="e12"><obstacle kind="wire"/></hex>
    <hex at="f12">
      <terrain kind="road" edges="nw sw"/>
      <obstacle kind="sandbags"/>
      <unit side="axis" kind="infantry"/>
    </hex>
    <hex at="g12"><terrain kind="river" edges="e sw"/></hex>
    <hex at="h12"><terrain kind="river" edges="w se"/></hex>
    <hex at="j12">
      <terrain kind="road" edges="nw sw"/>
      <obstacle kind="sandbags"/>
      <unit side="axis" kind="infantry"/>
    </hex>
    <hex at="l12"><terrain kind="woods"/></hex>
    <hex at="A11"><terrain kind="river" edges="e w"/></hex>
    <hex at="B11"><terrain kind="river" edges="e w"/><structure kind="ford"/></hex>
    <hex at="C11"><terrain kind="river" edges="w se"/></hex>
    <hex at="E11"><terrain kind="river" edges="e sw"/></hex>
    <hex at="F11"><terrain kind="river" edges="e w"/><structure kind="bridge" angle="30"><override blowable="true"/></structure></hex>
    <hex at="G11"><terrain kind="river" edges="ne w"/></hex>
    <hex at="I11"><terrain kind="river" edges="e nw"/></hex>
    <hex at="J11"><terrain kind="river" edges="e w"/><structure kind="bridge" angle="30"><override blowable="true"/></structure></hex>
    <hex at="K11"><terrain kind="river" edges="w se"/></hex>
    <hex at="L11"><label>The Sorne</label></hex>
    <hex at="M11"><terrain kind="river" edges="e sw"/></hex>
    <hex at="c10"><terrain kind="river" edges="e nw"/></hex>
    <hex at="d10"><terrain kind="river" edges="ne w"/></hex>
    <hex at="e10"><terrain kind="road" edges="ne se"/></hex>
    <hex at="g10"><terrain kind="hill"/></hex>
    <hex at="i10"><terrain kind="road" edges="ne se"/></hex>
    <hex at="k10"><terrain kind="river" edges="e nw"/></hex>
    <hex at="l10"><terrain kind="river" edges="ne w"/></hex>
    <hex at="A9"><terrain kind="marsh"/></hex>
    <hex at="F9"><terrain kind="road" edges="nw se"/></hex>
    <hex at="H9"><terrain kind="hill"/></hex>
    <hex at="J9">
      <terrain kind="town"/>
      <unit side="axis" kind="infantry"/>
      <label>Courcy</label>
    </hex>
    <hex at="L9"><terrain kind="marsh"/></hex>
    <hex at="a8"><terrain kind="woods"/></hex>
    <hex at="d8"><terrain kind="hedgerow"/></hex>
    <hex at="f8"><terrain kind="road" edges="nw sw"/></hex>
    <hex at="g8"><terrain kind="hill"/><unit side="axis" kind="anti-tank-late"/></hex>
    <hex at="i8"><terrain kind="road" edges="ne sw"/></hex>
    <hex at="l8"><terrain kind="woods"/></hex>
    <hex at="A7"><terrain kind="woods"/></hex>
    <hex at="B7"><terrain kind="woods"/></hex>
    <hex at="C7"><terrain kind="hedgerow"/><unit side="axis" kind="infantry"/></hex>
    <hex at="E7"><marker kind="minefield" owner="axis"/></hex>
    <hex at="F7">
      <terrain kind="town"/>
      <unit side="axis" kind="infantry"/>
      <label>Les Aulnes</label>
    </hex>
    <hex at="G7"><obstacle kind="wire"/></hex>
    <hex at="I7"><terrain kind="road" edges="ne sw"/></hex>
    <hex at="L7"><terrain kind="woods"/></hex>
    <hex at="M7"><terrain kind="woods"/></hex>
    <hex at="a6"><terrain kind="woods"/></hex>
    <hex at="c6"><terrain kind="hedgerow"/></hex>
    <hex at="e6"><terrain kind="road" edges="ne se"/><structure kind="road-block"/></hex>
    <hex at="h6"><terrain kind="road" edges="ne sw"/><marker kind="minefield" owner="axis"/></hex>
    <hex at="j6"><terrain kind="hedgerow"/></hex>
    <hex at="l6"><terrain kind="woods"/></hex>
    <hex at="D5"><terrain kind="hedgerow"/></hex>
    <hex at="F5"><terrain kind="road" edges="nw se"/></hex>
    <hex at="H5"><terrain kind="road" edges="ne sw"/></hex>
    <hex at="J5"><terrain kind="hedgerow"/></hex>
    <hex at="K5"><terrain kind="hedgerow"/></hex>
    <hex at="f4"><terrain kind="road" edges="nw se"/></hex>
    <hex at="g4"><terrain kind="road" edges="ne sw"/></hex>
    <hex at="C3"><terrain kind="woods"/></hex>
    <hex at="D3"><unit side="allies" kind="infantry"/></hex>
    <hex at="E3"><unit side="allies" kind="infantry"/></hex>
    <hex at="F3"><unit side="allies" kind="engineers"/></hex>
    <hex at="G3"><terrain kind="road" edges="ne nw sw"/><unit side="allies" kind="armor"/></hex>
    <hex at="H3"><unit side="allies" kind="infantry"/></hex>
    <hex at="I3"><unit side="allies" kind="infantry"/></hex>
    <hex at="J3"><terrain kind="woods"/></hex>
    <hex at="b2"><unit side="allies" kind="infantry"/></hex>
    <hex at="e2"><unit side="allies" kind="armor"/></hex>
    <hex at="f2"><terrain kind="road" edges="ne sw"/><unit side="allies" kind="armor"/></hex>
    <hex at="h2"><unit side="allies" kind="armor"/></hex>
    <hex at="k2"><unit side="allies" kind="infantry"/></hex>
    <hex at="D1"><unit side="allies" kind="half-track"/></hex>
    <hex at="F1"><terrain kind="road" edges="ne sw"/><unit side="allies" kind="mobile-artillery"/></hex>
    <hex at="G1"><unit side="allies" kind="tank-destroyer"/></hex>
  </board>
  <victory>
    <objective for="allies" hexes="G15 F15 f16 g14" medals="2" hold="majority"/>
    <objective for="allies" hexes="F11" hold="permanent"/>
    <objective for="allies" hexes="J11" hold="permanent"/>
    <exit for="allies" hexes="H17"/>
  </victory>
  <rules>
    <rule name="paradrop" side="allies" unit="special-forces" units="3" scatter="3" aim="b12 C13 B13" must-aim="true"/>
    <rule name="blow-bridges" side="axis" needs-unit="true"/>
    <rule name="resupply" side="allies"/>
    <rule name="trigger" when="turn" side="axis" turn="6" then="arrive" for="axis" units="2" unit="armor" hexes="H17 I17 J17"/>
  </rules>
  <checklist>
    <ticked>They hold two medals while they occupy more hexes of Valmont than the Axis, and each unit that leaves by the northern road is worth one.</ticked>
    <ticked>The Breakthrough deck is used.</ticked>
    <ticked>Two Axis armor units arrive on the marked hexes in turn 6.</ticked>
    <ticked>The Axis laid the minefields, and its radar gives warning of Air Power.</ticked>
  </checklist>
  <playtest>
    <result date="2026-12-25" hash="4de7c8db680e1783" allies="fast" axis="fast" seed="2026">
      <wins allies="532" axis="468" turns="25979"/>
    </result>
  </playtest>
</scenario>
