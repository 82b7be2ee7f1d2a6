<?xml version="1.0" encoding="UTF-8"?>
<!-- Units. docs/catalogue.md explains each property, and docs/art.md each look. -->
<catalogue>
  <unit id="infantry" name="Infantry" noun="infantry" type="infantry" figures="4" max-figures="4" move="2"
        fight-move="1" dice="3/2/1" group="foot" box="base">
    <look sprite="units/infantry" axis="units/infantry-axis" repeat="true"/>
    <m44 name="inf"/>
  </unit>
  <unit id="armor" name="Armor" noun="armor" type="armor" figures="3" max-figures="4" move="3" fight-move="3"
        dice="3/3/3" group="vehicles" box="base">
    <look sprite="units/armor" axis="units/armor-axis"/>
    <m44 name="tank"/>
  </unit>
  <unit id="artillery" name="Artillery" noun="artillery" type="artillery" figures="2" max-figures="2" move="1"
        fight-move="0" dice="3/3/2/2/1/1" indirect="true" group="guns" box="base">
    <look sprite="units/artillery" axis="units/artillery-axis"/>
    <m44 name="gun"/>
  </unit>
  <unit id="special-forces" name="Special forces" noun="special forces" as="infantry" fight-move="2"
        badge="rangers">
    <look sprite="units/special-forces" repeat="true"/>
    <m44 name="inf2"/>
  </unit>
  <unit id="elite-armor" name="Elite armor" noun="elite armor" as="armor" figures="4" badge="elite">
    <look sprite="units/heavy-armor" axis="units/heavy-armor-axis"/>
    <m44 name="tank2"/>
  </unit>
  <unit id="resistance" name="Resistance" noun="Resistance" as="infantry" figures="3" max-figures="3"
        retreat="3" nimble="true" badge="resistance">
    <look sprite="units/resistance" repeat="true"/>
    <m44 name="inf2" badge="badge3" unless-army="brit"/>
    <m44 name="inf2" behavior="FRENCH_RESISTANCE"/>
    <m44 name="inf2" army="us" figures="3" badge=""/>
  </unit>

  <!-- On foot -->
  <unit id="engineers" name="Engineers" noun="engineers" as="infantry" pierce="close"
        traits="sapper minesweeper" badge="engineers" box="terrain-pack">
    <look sprite="units/engineers"/>
    <m44 name="inf" badge="badge12"/>
    <m44 name="inf2" badge="badge12"/>
    <m44 name="inf" badge="badge6"/>
    <m44 name="inf2" badge="badge6"/>
    <m44 name="inf" badge="badge8"/>
    <m44 name="inf2" badge="badge8"/>
    <m44 name="inf" badge="badge28"/>
    <m44 name="inf2" badge="badge28"/>
    <m44 name="inf" badge="badge31"/>
    <m44 name="inf2" badge="badge31"/>
    <m44 name="inf" badge="badge7"/>
    <m44 name="inf2" badge="badge7"/>
  </unit>
  <unit id="cavalry" name="Cavalry" noun="cavalry" as="infantry" class="armor" move="3" fight-move="3"
        dice="2/1" advance="overrun" badge="cavalry" box="eastern-front">
    <look sprite="units/cavalry"/>
    <m44 name="inf" badge="badge29"/>
    <m44 name="inf2" badge="badge29"/>
  </unit>
  <unit id="ski-troops" name="Ski troops" noun="ski troops" as="infantry" figures="3" max-figures="3"
        move="3" fight-move="3" dice="3/2" retreat="3" nimble="true" badge="ski" box="eastern-front">
    <look sprite="units/ski-troops"/>
    <m44 name="inf" badge="badge30"/>
    <m44 name="inf2" badge="badge30"/>
  </unit>
  <unit id="sniper" name="Sniper" noun="sniper" as="infantry" figures="1" max-figures="1" fight-move="2"
        dice="1/1/1/1/1" pierce="all" stars="all" hit-by="grenade" retreat="3" medals="0" nimble="true"
        traits="sniper" badge="sniper" box="eastern-front">
    <look sprite="units/sniper"/>
    <m44 name="inf" badge="badge26"/>
    <m44 name="inf2" badge="badge26"/>
    <m44 name="inf" badge="badge27"/>
    <m44 name="inf2" badge="badge27"/>
  </unit>
  <unit id="brandenburgers" name="Brandenburgers" noun="Brandenburgers" as="infantry" figures="3"
        max-figures="3" fight-move="2" tokens="disguise" badge="brandenburgers"
        doubt="That its saving roll ends with the disguise." box="campaign-book">
    <look sprite="units/brandenburgers"/>
    <m44 name="inf" badge="badge40"/>
    <m44 name="inf2" badge="badge40"/>
  </unit>

  <!-- Infantry with a weapon -->
  <unit id="anti-tank-early" name="Anti-tank gun, early war" noun="anti-tank infantry" as="infantry"
        group="weapons" fight-move="0" advance="none" stars="armor" era="early" other-era="anti-tank-late"
        badge="anti-tank" box="mediterranean">
    <look sprite="units/anti-tank-early"/>
    <m44 name="inf" badge="badge37"/>
    <m44 name="inf2" badge="badge37"/>
  </unit>
  <unit id="anti-tank-late" name="Anti-tank gun, late war" noun="anti-tank infantry" as="infantry"
        group="weapons" advance="none" stars="armor vehicles" still="stars" era="late"
        other-era="anti-tank-early" badge="anti-tank" box="winter-wars">
    <look sprite="units/anti-tank-late"/>
    <m44 name="inf" badge="badge37"/>
    <m44 name="inf2" badge="badge37"/>
  </unit>
  <unit id="mortar-early" name="Mortar, early war" noun="mortar" as="infantry" group="weapons" fight-move="0"
        advance="none" indirect="true" pierce="all" era="early" other-era="mortar-late" badge="mortar"
        box="campaign-book">
    <look sprite="units/mortar-early"/>
    <m44 name="inf" badge="badge41"/>
    <m44 name="inf2" badge="badge41"/>
  </unit>
  <unit id="mortar-late" name="Mortar, late war" noun="mortar" as="infantry" group="weapons" advance="none"
        dice="3/2/1/1" indirect="true" pierce="all" still="indirect pierce last-hex" era="late"
        other-era="mortar-early" badge="mortar" box="winter-wars">
    <look sprite="units/mortar-late"/>
    <m44 name="inf" badge="badge41"/>
    <m44 name="inf2" badge="badge41"/>
  </unit>
  <unit id="machine-gun-early" name="Machine gun, early war" noun="machine gun" as="infantry" group="weapons"
        fight-move="0" advance="none" stars="infantry" era="early" other-era="machine-gun-late"
        badge="machine-gun" box="equipment">
    <look sprite="units/machine-gun-early"/>
    <m44 name="inf" badge="badge45"/>
    <m44 name="inf2" badge="badge45"/>
  </unit>
  <unit id="machine-gun-late" name="Machine gun, late war" noun="machine gun" as="infantry" group="weapons"
        advance="none" stars="infantry" still="stars" era="late" other-era="machine-gun-early"
        badge="machine-gun" box="winter-wars">
    <look sprite="units/machine-gun-late"/>
    <m44 name="inf" badge="badge45"/>
    <m44 name="inf2" badge="badge45"/>
  </unit>

  <!-- Armor and vehicles -->
  <unit id="flame-tank" name="Flame tank" noun="flame tank" as="armor" pierce="close-to-one" badge="flame"
        box="pacific">
    <look sprite="units/flame-tank"/>
    <m44 name="tank2" badge="badge33"/>
    <m44 name="tank" badge="badge33"/>
  </unit>
  <unit id="assault-tank" name="Assault tank" noun="assault tank" as="flame-tank" traits="minesweeper"
        badge="british-engineers" doubt="Its five accessories are left out." box="equipment">
    <look sprite="units/assault-tank"/>
    <m44 instead="flame-tank"/>
  </unit>
  <unit id="tiger" name="Tiger" noun="Tiger" as="armor" figures="1" max-figures="1" save="grenade"
        traits="no-heal" box="battle-maps">
    <look sprite="units/tiger"/>
    <m44 name="tank2" army="ger" figures="1"/>
  </unit>
  <unit id="tank-destroyer" name="Tank destroyer" noun="tank destroyer" as="armor" move="2" fight-move="2"
        dice="2/2/2/2" stars="armor vehicles" pierce="all" still="pierce" advance="ground" retreat="2"
        badge="tank-destroyer" doubt="All of its figures." box="winter-wars">
    <look sprite="units/tank-destroyer"/>
    <m44 name="tank" badge="badge44"/>
    <m44 name="tank2" badge="badge44"/>
    <m44 name="inf" badge="badge44"/>
    <m44 name="inf2" badge="badge44"/>
    <m44 name="gun" badge="badge44"/>
    <m44 name="veh" badge="badge44"/>
  </unit>
  <unit id="half-track" name="Half-track" noun="half-track" as="armor" figures="2" max-figures="3" move="2"
        fight-move="2" dice="2/2" advance="ground" medals="0" medal-every="3" traits="vehicle resupply"
        badge="half-track" doubt="Its usual number of figures." box="battle-maps">
    <look sprite="units/half-track"/>
    <m44 name="veh" badge="badge42"/>
    <m44 name="inf" badge="badge42"/>
    <m44 name="inf2" badge="badge42"/>
    <m44 name="tank" badge="badge42"/>
    <m44 name="tank2" badge="badge42"/>
    <m44 name="gun" badge="badge42"/>
  </unit>
  <unit id="supply-truck" name="Supply truck" noun="supply truck" type="infantry" group="vehicles"
        figures="3" max-figures="3" move="2" road-bonus="2" advance="none" medals="0" medal-every="3"
        traits="vehicle resupply" doubt="Its usual number of figures." box="battle-maps">
    <look sprite="units/supply-truck"/>
    <m44 name="veh"/>
  </unit>
  <unit id="patrol-car" name="Patrol car" noun="patrol car" type="infantry" group="vehicles" move="4"
        fight-move="4" dice="3/2/1" save="infantry grenade" retreat="3" traits="vehicle" badge="patrol-car"
        doubt="All of its figures." box="battle-maps">
    <look sprite="units/patrol-car"/>
    <m44 name="veh" badge="badge43"/>
    <m44 name="inf" badge="badge43"/>
    <m44 name="inf2" badge="badge43"/>
    <m44 name="tank" badge="badge43"/>
    <m44 name="tank2" badge="badge43"/>
    <m44 name="gun" badge="badge43"/>
  </unit>

  <!-- Guns -->
  <unit id="big-gun" name="Big gun" noun="big gun" as="artillery" dice="3/3/2/2/1/1/1/1" traits="ranging"
        badge="big-gun" box="terrain-pack">
    <look sprite="units/big-gun"/>
    <m44 name="gun" badge="badge5"/>
  </unit>
  <unit id="mobile-artillery" name="Mobile artillery" noun="mobile artillery" as="artillery" move="2"
        fight-move="1" badge="mobile-artillery" box="pacific">
    <look sprite="units/mobile-artillery"/>
    <m44 name="gun" badge="badge35"/>
  </unit>
  <unit id="heavy-anti-tank" name="Heavy anti-tank gun" noun="heavy anti-tank gun" as="artillery"
        dice="2/2/2/2" indirect="false" pierce="all" stars="armor vehicles" badge="heavy-gun"
        box="winter-wars">
    <look sprite="units/heavy-anti-tank"/>
    <m44 name="gun" badge="badge46"/>
  </unit>

  <!-- Ships and trains. Their figures are the hits that they can take. -->
  <unit id="destroyer" name="Destroyer" noun="destroyer" type="ship" group="ships" figures="3"
        max-figures="3" move="2" fight-move="2" dice="3/3/2/2/1/1/1/1" indirect="true" pierce="all"
        steady="1" traits="offshore ranging no-heal" doubt="That it can retreat." box="pacific">
    <look sprite="units/destroyer"/>
    <m44 piece="pdestroyer"/>
  </unit>
  <unit id="carrier" name="Aircraft carrier" noun="aircraft carrier" type="ship" group="ships" figures="3"
        max-figures="3" move="2" steady="1" traits="offshore no-heal" note="Its aircraft are not played."
        doubt="All of its figures." box="pacific">
    <look sprite="units/carrier"/>
    <m44 piece="pcarrier"/>
  </unit>
  <unit id="supply-train" name="Supply train" noun="supply train" type="train" group="ships" figures="4"
        max-figures="4" move="3" road-bonus="0" steady="1" traits="train no-heal" box="terrain-pack">
    <look sprite="units/supply-train"/>
    <m44 piece="loco" along="true"/>
  </unit>
  <unit id="armored-train" name="Armored train" noun="armored train" as="supply-train" fight-move="3"
        dice="3/3/2/2/1/1" indirect="true" doubt="Its dice.">
    <look sprite="units/armored-train"/>
    <m44 piece="loco" along="true" cargo="artillery"/>
  </unit>
</catalogue>
