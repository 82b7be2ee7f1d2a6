<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1">
  <about date="1944-09-17" end-date="1944-09-18" front="western" author="Zoë &amp; &quot;Co&quot;"/>
  <briefing xml:lang="en">
    <title>Mill Crossing</title>
    <subtitle>A second line</subtitle>
    <history>The first paragraph.

The second &lt;b&gt;one&lt;/b&gt;.</history>
    <orders xml:space="preserve">  Indented.
</orders>
    <victory>Four medals.</victory>
    <rules>A tab	and a<char code="11"/>vertical tab.</rules>
    <source>Invented.</source>
    <m44 key="ownerID">"7"</m44>
  </briefing>
  <briefing xml:lang="fr">
    <title>Le gué du moulin</title>
  </briefing>
  <side name="allies" edge="top" nation="britain" cards="6" medals="5"/>
  <side name="axis" edge="bottom" nation="germany" cards="2" medals="4" first="true"/>
  <board columns="28" rows="11" face="winter" flank-lines="c h m r w">
    <hex at="AB11"><terrain kind="woods" style="country"/><label>Łódź<br/>硫黄島</label></hex>
    <hex at="C7"><terrain kind="river" edges="nw se"/><structure kind="bridge" angle="60"/></hex>
    <hex at="D7">
      <terrain kind="level-crossing" edges="e w" other-edges="ne sw"><override enter="none" sight="wall"/></terrain>
      <structure kind="bunker" angle="180" owner="allies"/>
      <obstacle kind="sandbags"><m44 key="behavior2">"ODD"</m44></obstacle>
      <marker kind="first-mystery"/>
      <marker kind="second-mystery"/>
      <marker kind="third-mystery"/>
      <unit side="allies" kind="armor" figures="2" badge="airborne" army="united-states"><override medals="2"/><m44 key="equipment">"boat"</m44></unit>
      <label>Sainte-Mère-Église</label>
      <m44 key="note">["a", 1.5]</m44>
    </hex>
    <hex at="d4"><unit side="axis" kind="infantry"/></hex>
    <hex at="3,12"><terrain kind="volcano"/></hex>
  </board>
  <victory>
    <objective for="allies" hexes="C7" hold="temporary"/>
    <objective for="both" hexes="E5 D5 d4" needed="2" medals="3" hold="permanent majority sole-control last-to-occupy turn-start" nation="italy">
      <m44 key="medal/any_hex">true</m44>
    </objective>
    <objective for="axis" hexes="A11" hold="temporary" sudden-death="true"/>
    <exit for="allies" hexes="A1 B1" medals="2">
      <m44 key="name">"tag4"</m44>
    </exit>
  </victory>
  <rules>
    <rule name="growing-hand" side="axis" cards="4"/>
    <rule name="paradrop" side="allies" unit="special-forces" units="3" drops="2" scatter="3" aim="G5 f4" must-aim="true" wait="true">
      <m44 key="airdrop/unit/badge">"badge9"</m44>
    </rule>
    <rule name="eclipse" length="3"/>
  </rules>
  <dismissed>
    <finding key="flank-empty:axis"/>
  </dismissed>
  <m44 key="game_info/starting"/>
  <m44 key="meta_data/status">"PUBLIC"</m44>
  <playtest>
    <setup id="1">
      <side name="axis" edge="top" cards="5" medals="4"/>
      <side name="allies" edge="bottom" cards="5" medals="4" first="true"/>
      <board columns="13" rows="9" face="beach" flank-lines="d i">
        <hex at="G5"><unit side="axis" kind="infantry"/></hex>
      </board>
    </setup>
    <game setup="1" date="2026-03-14" winner="axis" score="2-4">
      <note>The left flank is too weak.</note>
      <step>start: probe-left ambush</step>
      <step>play probe-left</step>
    </game>
    <game setup="1" date="2026-03-15" score="0-1">
      <step>start: ambush</step>
    </game>
  </playtest>
  <revisions>
    <revision name="First &lt;draft&gt;" date="2026-03-01">
      <briefing xml:lang="en">
        <title>Mill</title>
      </briefing>
      <side name="axis" edge="top" cards="5" medals="4"/>
      <side name="allies" edge="bottom" cards="5" medals="4" first="true"/>
      <board columns="13" rows="9" face="countryside" flank-lines="d i"/>
    </revision>
  </revisions>
  <underlay>
    <pin at="A9" x="41" y="52"/>
    <pin at="M9" x="980" y="-6"/>
    <pin at="M1" x="1002" y="610"/>
    <pin at="A1" x="30" y="633"/>
    <image>AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8gISIjJCUmJygpKissLS4vMDEyMzQ1Njc4OTo7PD0+P0BBQkNERUZHSElK
S0xNTk8=</image>
  </underlay>
</scenario>
