<?xml version="1.0" encoding="UTF-8"?>
<!-- Badges, drawn as emblems of our own. The names of those that select no kind of unit are model-labelled
     from descriptions of the originals. -->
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
  <badge id="big-gun" name="Big gun">
    <m44 name="badge5"/>
  </badge>
  <badge id="engineers" name="Engineers">
    <m44 name="badge12"/>
  </badge>
  <badge id="german-engineers" name="German engineers">
    <m44 name="badge6"/>
  </badge>
  <badge id="italian-engineers" name="Italian engineers">
    <m44 name="badge7"/>
  </badge>
  <badge id="british-engineers" name="British engineers">
    <m44 name="badge8"/>
  </badge>
  <badge id="soviet-engineers" name="Soviet engineers">
    <m44 name="badge28"/>
  </badge>
  <badge id="japanese-engineers" name="Japanese engineers">
    <m44 name="badge31"/>
  </badge>
  <badge id="screaming-eagles" name="101st Airborne">
    <m44 name="badge9"/>
  </badge>
  <badge id="africa-corps" name="Africa Corps">
    <m44 name="badge10"/>
  </badge>
  <badge id="german-army" name="German army">
    <m44 name="badge13"/>
  </badge>
  <badge id="new-zealand" name="New Zealand">
    <m44 name="badge14"/>
  </badge>
  <badge id="gurkhas" name="Gurkhas">
    <m44 name="badge15"/>
  </badge>
  <badge id="australia" name="Australia">
    <m44 name="badge16"/>
  </badge>
  <badge id="china" name="China">
    <m44 name="badge17"/>
  </badge>
  <badge id="italian-elite" name="Italian elite">
    <m44 name="badge18"/>
  </badge>
  <badge id="volunteers" name="International Brigades">
    <m44 name="badge19"/>
  </badge>
  <badge id="partisans" name="Partisans">
    <m44 name="badge20"/>
  </badge>
  <badge id="poland" name="Poland">
    <m44 name="badge21"/>
  </badge>
  <badge id="france" name="French forces">
    <m44 name="badge22"/>
  </badge>
  <badge id="raiders" name="Special Air Service">
    <m44 name="badge23"/>
  </badge>
  <badge id="royal-marines" name="Royal Marines">
    <m44 name="badge24"/>
  </badge>
  <badge id="guards" name="Soviet Guards">
    <m44 name="badge25"/>
  </badge>
  <badge id="sniper" name="Sniper">
    <m44 name="badge26"/>
  </badge>
  <badge id="soviet-sniper" name="Soviet sniper">
    <m44 name="badge27"/>
  </badge>
  <badge id="cavalry" name="Cavalry">
    <m44 name="badge29"/>
  </badge>
  <badge id="ski" name="Ski troops">
    <m44 name="badge30"/>
  </badge>
  <badge id="marines" name="US Marines">
    <m44 name="badge32"/>
  </badge>
  <badge id="flame" name="Flame thrower">
    <m44 name="badge33"/>
  </badge>
  <badge id="japanese-elite" name="Japanese elite">
    <m44 name="badge34"/>
  </badge>
  <badge id="mobile-artillery" name="Mobile artillery">
    <m44 name="badge35"/>
  </badge>
  <badge id="desert-army" name="Desert army">
    <m44 name="badge36"/>
  </badge>
  <badge id="anti-tank" name="Anti-tank weapon">
    <m44 name="badge37"/>
  </badge>
  <badge id="italian-army" name="Italian army" nation="italy">
    <m44 name="badge38"/>
  </badge>
  <badge id="field-cross" name="Field cross">
    <m44 name="badge39"/>
  </badge>
  <badge id="brandenburgers" name="Brandenburgers">
    <m44 name="badge40"/>
  </badge>
  <badge id="mortar" name="Mortar">
    <m44 name="badge41"/>
  </badge>
  <badge id="half-track" name="Half-track">
    <m44 name="badge42"/>
  </badge>
  <badge id="patrol-car" name="Patrol car">
    <m44 name="badge43"/>
  </badge>
  <badge id="tank-destroyer" name="Tank destroyer">
    <m44 name="badge44"/>
  </badge>
  <badge id="machine-gun" name="Machine gun">
    <m44 name="badge45"/>
  </badge>
  <badge id="heavy-gun" name="Heavy anti-tank gun">
    <m44 name="badge46"/>
  </badge>
  <badge id="parachute" name="Parachute regiment">
    <m44 name="badge47"/>
  </badge>
  <badge id="circle" name="Circle">
    <m44 name="badge48"/>
  </badge>
  <badge id="triangle" name="Triangle">
    <m44 name="badge49"/>
  </badge>
  <badge id="square" name="Square">
    <m44 name="badge50"/>
  </badge>
</catalogue>
