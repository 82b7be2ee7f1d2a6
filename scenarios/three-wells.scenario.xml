<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1">
  <about date="1942-05-28" front="mediterranean" author="Sandtable"/>
  <briefing xml:lang="en">
    <title>Three Wells</title>
    <subtitle>Armor and minefields in the Western Desert</subtitle>
    <history>In the Libyan desert in 1942 the British Eighth Army held defended positions behind belts of mines, with its armor in reserve. German and Italian tank columns had to find a way through or round them, and both sides depended on the few places with water.

The three wells are invented. The garrisons stand in front of the mines, and the only clear lane is the road.</history>
    <orders>Axis: take 5 command cards. You move first. Take the wells, or drive through the gap and out by the road.

Allies: take 5 command cards. Let the mines break up the attack, then send in your tanks.</orders>
    <victory>6 medals.

The side that occupies at least two of the three wells holds a medal. Each Axis armor unit that leaves by the road exit is worth a medal.</victory>
    <rules>North African desert rules are in effect. British Commonwealth rules apply to the Allies, and Italian Royal Army rules to the units with the Italian badge.

Infantry may recover at the wells. The Allies laid the minefields, and lose a card while their headquarters is captured.</rules>
    <source>An invented battle. Its places, units and events are fiction; only the general situation is taken from the war.</source>
  </briefing>
  <side name="axis" edge="top" nation="germany" cards="5" medals="6" first="true"/>
  <side name="allies" edge="bottom" nation="britain" cards="5" medals="6"/>
  <board columns="13" rows="9" face="desert" flank-lines="d i">
    <hex at="C9"><terrain kind="road" edges="nw se"/></hex>
    <hex at="D9"><unit side="axis" kind="special-forces" badge="africa-corps"/></hex>
    <hex at="G9"><unit side="axis" kind="elite-armor" badge="africa-corps"/></hex>
    <hex at="J9"><terrain kind="wadi" edges="se"/><unit side="axis" kind="infantry" badge="italian-army"/></hex>
    <hex at="L9"><unit side="axis" kind="armor" badge="italian-army"/></hex>
    <hex at="b8"><unit side="axis" kind="armor"/></hex>
    <hex at="c8"><terrain kind="road" edges="nw se"/></hex>
    <hex at="e8"><terrain kind="erg"/><unit side="axis" kind="heavy-anti-tank"/></hex>
    <hex at="f8"><unit side="axis" kind="armor"/></hex>
    <hex at="g8"><unit side="axis" kind="armor"/></hex>
    <hex at="h8"><unit side="axis" kind="special-forces" badge="africa-corps"/></hex>
    <hex at="j8"><terrain kind="wadi" edges="nw sw"/></hex>
    <hex at="k8"><unit side="axis" kind="armor" badge="italian-army"/></hex>
    <hex at="A7"><terrain kind="escarpment"/></hex>
    <hex at="D7"><terrain kind="road" edges="nw se"/></hex>
    <hex at="E7"><terrain kind="erg"/></hex>
    <hex at="F7"><terrain kind="erg"/></hex>
    <hex at="J7"><terrain kind="wadi" edges="ne sw"/></hex>
    <hex at="L7"><terrain kind="erg"/></hex>
    <hex at="a6"><terrain kind="escarpment"/></hex>
    <hex at="d6"><terrain kind="road" edges="nw se"/></hex>
    <hex at="f6"><label>Middle Well</label></hex>
    <hex at="i6"><terrain kind="wadi" edges="ne"/></hex>
    <hex at="l6"><terrain kind="erg"/></hex>
    <hex at="A5"><terrain kind="escarpment"/></hex>
    <hex at="C5">
      <terrain kind="oasis"><override recovery="hand"/></terrain>
      <unit side="allies" kind="infantry" badge="desert-army"/>
      <label>West Well</label>
    </hex>
    <hex at="E5"><terrain kind="road" edges="nw se"/></hex>
    <hex at="G5"><terrain kind="oasis"><override recovery="hand"/></terrain><unit side="allies" kind="infantry" badge="desert-army"/></hex>
    <hex at="K5">
      <terrain kind="oasis"><override recovery="hand"/></terrain>
      <unit side="allies" kind="infantry" badge="desert-army"/>
      <label>East Well</label>
    </hex>
    <hex at="a4"><terrain kind="escarpment"/></hex>
    <hex at="b4"><marker kind="minefield" owner="allies"/></hex>
    <hex at="c4"><marker kind="minefield" owner="allies"/></hex>
    <hex at="d4"><marker kind="minefield" owner="allies"/></hex>
    <hex at="e4"><terrain kind="road" edges="nw se"/></hex>
    <hex at="f4"><terrain kind="palm-forest"/></hex>
    <hex at="g4"><marker kind="minefield" owner="allies"/></hex>
    <hex at="h4"><terrain kind="erg"/></hex>
    <hex at="i4"><marker kind="minefield" owner="allies"/></hex>
    <hex at="j4"><marker kind="minefield" owner="allies"/></hex>
    <hex at="k4"><terrain kind="palm-forest"/></hex>
    <hex at="l4"><marker kind="minefield" owner="allies"/></hex>
    <hex at="D3">
      <terrain kind="hill"/>
      <obstacle kind="sandbags" angle="180"/>
      <unit side="allies" kind="anti-tank-early"/>
    </hex>
    <hex at="F3"><terrain kind="road" edges="nw se"/></hex>
    <hex at="G3"><obstacle kind="wire"/></hex>
    <hex at="H3"><terrain kind="erg"/></hex>
    <hex at="I3">
      <terrain kind="erg"/>
      <obstacle kind="sandbags" angle="180"/>
      <unit side="allies" kind="artillery"/>
    </hex>
    <hex at="M3"><unit side="allies" kind="patrol-car"/></hex>
    <hex at="b2"><unit side="allies" kind="armor"/></hex>
    <hex at="c2"><terrain kind="hill"/></hex>
    <hex at="e2"><unit side="allies" kind="armor"/></hex>
    <hex at="f2"><terrain kind="road" edges="nw sw"/><unit side="allies" kind="armor"/></hex>
    <hex at="h2"><unit side="allies" kind="armor"/></hex>
    <hex at="k2"><unit side="allies" kind="armor"/></hex>
    <hex at="F1"><terrain kind="road" edges="ne sw"/></hex>
    <hex at="G1"><terrain kind="headquarters" owner="allies"/></hex>
    <hex at="H1"><unit side="allies" kind="armor"/></hex>
    <hex at="L1"><terrain kind="depot"/></hex>
  </board>
  <victory>
    <objective for="both" hexes="G5 C5 K5" needed="2" hold="majority"/>
    <exit for="axis" hexes="E1 F1" only="armor"/>
  </victory>
  <rules>
    <rule name="desert"/>
    <rule name="commonwealth" side="allies"/>
    <rule name="italian-army" side="axis" units="nation:italy"/>
  </rules>
  <checklist>
    <ticked>The side that occupies at least two of the three wells holds a medal.</ticked>
    <ticked>Infantry may recover at the wells.</ticked>
  </checklist>
  <playtest>
    <result date="2026-12-25" hash="d4cbe7f3d88cccbc" allies="fast" axis="fast" seed="2026">
      <wins allies="505" axis="495" turns="11885"/>
    </result>
  </playtest>
</scenario>
