<?xml version="1.0" encoding="UTF-8"?>
<!-- Command cards and decks. docs/catalogue.md explains each property. -->
<catalogue>
  <card id="recon-left" name="Recon" noun="Recon, left" left="1" draws-two="true"
        note="1 unit on the left. Draw two, keep one"/>
  <card id="recon-center" name="Recon" noun="Recon, center" center="1" draws-two="true"
        note="1 unit in the center. Draw two, keep one"/>
  <card id="recon-right" name="Recon" noun="Recon, right" right="1" draws-two="true"
        note="1 unit on the right. Draw two, keep one"/>
  <card id="probe-left" name="Probe" noun="Probe, left" left="2"
        note="2 units on the left"/>
  <card id="probe-center" name="Probe" noun="Probe, center" center="2"
        note="2 units in the center"/>
  <card id="probe-right" name="Probe" noun="Probe, right" right="2"
        note="2 units on the right"/>
  <card id="attack-left" name="Attack" noun="Attack, left" left="3"
        note="3 units on the left"/>
  <card id="attack-center" name="Attack" noun="Attack, center" center="3"
        note="3 units in the center"/>
  <card id="attack-right" name="Attack" noun="Attack, right" right="3"
        note="3 units on the right"/>
  <card id="assault-left" name="Assault" noun="Assault, left" left="all"
        note="All units on the left"/>
  <card id="assault-center" name="Assault" noun="Assault, center" center="all"
        note="All units in the center"/>
  <card id="assault-right" name="Assault" noun="Assault, right" right="all"
        note="All units on the right"/>
  <card id="recon-in-force" name="Recon in Force" left="1" center="1" right="1"
        note="1 unit in each section"/>
  <card id="pincer-move" name="Pincer Move" left="2" right="2"
        note="2 units on each flank"/>
  <card id="general-advance" name="General Advance" left="2" center="2" right="2"
        note="2 units in each section"/>

  <card id="air-power" name="Air Power" tactic="true" effect="strike" targets="4" allied-dice="2"
        axis-dice="1" stars-hit="true" from-air="true"
        note="Strike up to 4 linked enemies: Allies 2 dice each, Axis 1. Stars hit"/>
  <card id="ambush" name="Ambush" tactic="true" effect="ambush"
        note="Roll first when an enemy close assaults you"/>
  <card id="armor-assault" name="Armor Assault" tactic="true" orders="4" types="armor" fall-back="true"
        bonus-dice="1" bonus-when="close"
        note="4 armor units, with 1 more die in close assault"/>
  <card id="artillery-bombard" name="Artillery Bombard" tactic="true" orders="all" types="artillery"
        fall-back="true" move="3" battles="2"
        note="All artillery moves 3 hexes or battles twice"/>
  <card id="barrage" name="Barrage" tactic="true" effect="strike" targets="1" allied-dice="4" axis-dice="4"
        note="4 dice on any enemy unit, whatever its cover"/>
  <card id="behind-enemy-lines" name="Behind Enemy Lines" tactic="true" orders="1" types="infantry"
        fall-back="true" move="3" fight-move="3" ignores-terrain="true" moves-again="true" bonus-dice="1"
        note="1 infantry unit moves 3, battles with 1 more die, and moves 3 again"/>
  <card id="close-assault" name="Close Assault" tactic="true" orders="all" types="infantry armor"
        contact="adjacent" no-move="true" bonus-dice="1" bonus-when="first"
        note="All infantry and armor next to an enemy battle with 1 more die"/>
  <card id="counter-attack" name="Counter-Attack" tactic="true" effect="copy"
        note="Copy the enemy’s last card, on the same ground"/>
  <card id="dig-in" name="Dig-In" tactic="true" orders="4" types="infantry" fall-back="true"
        no-move="true" no-battle="true" builds="sandbags"
        note="4 infantry units gain sandbags"/>
  <card id="direct-from-hq" name="Direct from HQ" tactic="true" orders="4"
        note="Any 4 units"/>
  <card id="firefight" name="Firefight" tactic="true" orders="4" contact="apart" no-move="true"
        bonus-dice="1"
        note="4 units with no enemy adjacent fire with 1 more die"/>
  <card id="infantry-assault" name="Infantry Assault" tactic="true" orders="all" one-flank="true"
        types="infantry" fall-back="true" move-bonus="1"
        note="All infantry in one section, with 1 more hex of movement"/>
  <card id="medics-and-mechanics" name="Medics &amp; Mechanics" tactic="true" effect="heal"
        note="Roll a die for each card held to heal 1 unit, then order it"/>
  <card id="move-out" name="Move Out" tactic="true" orders="4" types="infantry" fall-back="true"
        note="4 infantry units"/>
  <card id="their-finest-hour" name="Their Finest Hour" tactic="true" effect="rolled-orders" bonus-dice="1"
        reshuffles="true"
        note="Roll a die for each card held to order units, with 1 more die in battle"/>

  <!-- What a card becomes when a rule takes its power away. No deck holds it. -->
  <card id="one-order" name="One Order" tactic="true" orders="1"
        note="Any 1 unit"/>

  <!-- The cards that differ in the Breakthrough deck -->
  <card id="deep-recon-left" name="Recon" noun="Recon, left" as="recon-left" on-the-move="2"
        note="1 unit on the left, 2 on the move. Draw two, keep one"/>
  <card id="deep-recon-center" name="Recon" noun="Recon, center" as="recon-center" on-the-move="2"
        note="1 unit in the center, 2 on the move. Draw two, keep one"/>
  <card id="deep-recon-right" name="Recon" noun="Recon, right" as="recon-right" on-the-move="2"
        note="1 unit on the right, 2 on the move. Draw two, keep one"/>
  <card id="deep-probe-left" name="Probe" noun="Probe, left" as="probe-left" on-the-move="2"
        note="2 units on the left, 2 on the move"/>
  <card id="deep-probe-center" name="Probe" noun="Probe, center" as="probe-center" on-the-move="2"
        note="2 units in the center, 2 on the move"/>
  <card id="deep-probe-right" name="Probe" noun="Probe, right" as="probe-right" on-the-move="2"
        note="2 units on the right, 2 on the move"/>
  <card id="deep-attack-left" name="Attack" noun="Attack, left" as="attack-left" on-the-move="1"
        note="3 units on the left, 1 on the move"/>
  <card id="deep-attack-center" name="Attack" noun="Attack, center" as="attack-center" on-the-move="1"
        note="3 units in the center, 1 on the move"/>
  <card id="deep-attack-right" name="Attack" noun="Attack, right" as="attack-right" on-the-move="1"
        note="3 units on the right, 1 on the move"/>
  <card id="deep-air-power" name="Air Power" as="air-power" axis-dice="2"
        note="Strike up to 4 linked enemies with 2 dice each. Stars hit">
    <look sprite="cards/air-power"/>
  </card>
  <card id="deep-barrage" name="Barrage" as="barrage" stars-hit="true"
        note="4 dice on any enemy unit, whatever its cover. Stars hit">
    <look sprite="cards/barrage"/>
  </card>
  <card id="deep-dig-in" name="Dig-In" as="dig-in" types="infantry artillery"
        note="4 infantry or artillery units gain sandbags">
    <look sprite="cards/dig-in"/>
  </card>
  <card id="deep-medics-and-mechanics" name="Medics &amp; Mechanics" as="medics-and-mechanics"
        effect="shared-heal" dice="4"
        note="Share 4 dice among weakened units, then order those healed">
    <look sprite="cards/medics-and-mechanics"/>
  </card>

  <deck id="standard" name="Standard deck" box="base"
        cards="recon-left 2 recon-center 2 recon-right 2 probe-left 4 probe-center 5 probe-right 4
               attack-left 3 attack-center 4 attack-right 3 assault-left 2 assault-center 2 assault-right 2
               recon-in-force 3 pincer-move 1 general-advance 1
               air-power 1 ambush 1 armor-assault 2 artillery-bombard 1 barrage 1 behind-enemy-lines 1
               close-assault 1 counter-attack 2 dig-in 1 direct-from-hq 2 firefight 1 infantry-assault 2
               medics-and-mechanics 1 move-out 2 their-finest-hour 1"/>
  <deck id="breakthrough" name="Breakthrough deck" box="winter-wars" usual-from-rows="17"
        cards="deep-recon-left 2 deep-recon-center 2 deep-recon-right 2
               deep-probe-left 5 deep-probe-center 6 deep-probe-right 5
               deep-attack-left 4 deep-attack-center 5 deep-attack-right 4
               assault-left 3 assault-center 3 assault-right 3
               recon-in-force 4 pincer-move 2 general-advance 2
               deep-air-power 1 ambush 2 armor-assault 3 artillery-bombard 2 deep-barrage 1
               behind-enemy-lines 1 close-assault 1 counter-attack 3 deep-dig-in 1 direct-from-hq 3 firefight 2
               infantry-assault 2 deep-medics-and-mechanics 1 move-out 3 their-finest-hour 2"/>
</catalogue>
