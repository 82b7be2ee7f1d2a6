<?xml version="1.0" encoding="UTF-8"?>
<!-- Badges, units and nations. docs/catalogue.md explains each property. -->
<catalogue>
  <badge id="airborne" name="Airborne">
    <look sprite="badges/airborne" color="#2a62a8"/>
    <m44 name="badge1"/>
  </badge>
  <badge id="rangers" name="Rangers">
    <look sprite="badges/rangers" color="#b8640f"/>
    <m44 name="badge2"/>
  </badge>
  <badge id="resistance" name="Resistance">
    <look sprite="badges/resistance" color="#4a2f6b"/>
    <m44 name="badge3"/>
  </badge>
  <badge id="elite" name="Elite">
    <look sprite="badges/elite" color="#9c2f28"/>
    <m44 name="badge4"/>
  </badge>

  <unit id="infantry" name="Infantry" noun="infantry" type="infantry" figures="4" max-figures="4" move="2"
        fight-move="1" dice="3/2/1">
    <look sprite="units/infantry" axis="units/infantry-axis" repeat="true"/>
    <m44 name="inf"/>
  </unit>
  <unit id="armor" name="Armor" noun="armor" type="armor" figures="3" max-figures="4" move="3" fight-move="3"
        dice="3/3/3">
    <look sprite="units/armor" axis="units/armor-axis"/>
    <m44 name="tank"/>
  </unit>
  <unit id="artillery" name="Artillery" noun="artillery" type="artillery" figures="2" max-figures="2" move="1"
        fight-move="0" dice="3/3/2/2/1/1" indirect="true">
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

  <nation id="united-states" name="United States" side="allies">
    <m44 country="US" army="us" medal="medal1"/>
  </nation>
  <nation id="britain" name="Britain" side="allies">
    <m44 country="GB" army="brit" medal="medal4"/>
  </nation>
  <nation id="soviet-union" name="Soviet Union" side="allies">
    <m44 country="RU" army="ru" medal="medal6"/>
  </nation>
  <nation id="canada" name="Canada" side="allies">
    <m44 country="CA"/>
  </nation>
  <nation id="france" name="France" side="allies">
    <m44 country="FR"/>
  </nation>
  <nation id="poland" name="Poland" side="allies">
    <m44 country="PL"/>
  </nation>
  <nation id="netherlands" name="Netherlands" side="allies">
    <m44 country="NL"/>
  </nation>
  <nation id="germany" name="Germany" side="axis">
    <m44 country="DE" army="ger" medal="medal2"/>
  </nation>
  <nation id="japan" name="Japan" side="axis">
    <m44 country="JP" army="jp" medal="medal7"/>
  </nation>
  <nation id="italy" name="Italy" side="axis">
    <m44 country="IT" medal="medal5"/>
  </nation>
  <nation id="finland" name="Finland" side="axis">
    <m44 country="FI"/>
  </nation>
  <nation id="romania" name="Romania" side="axis">
    <m44 country="RO"/>
  </nation>
  <nation id="slovakia" name="Slovakia" side="axis">
    <m44 country="SK"/>
  </nation>
</catalogue>
