<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sandtable/Sandtable/icons/scalable/actions">
    <file>st-allies-symbolic.svg</file>
    <file>st-axis-symbolic.svg</file>
    <file>st-box-symbolic.svg</file>
    <file>st-briefing-symbolic.svg</file>
    <file>st-brush-symbolic.svg</file>
    <file>st-cards-symbolic.svg</file>
    <file>st-dice-symbolic.svg</file>
    <file>st-edit-symbolic.svg</file>
    <file>st-eraser-symbolic.svg</file>
    <file>st-fill-symbolic.svg</file>
    <file>st-flip-horizontal-symbolic.svg</file>
    <file>st-flip-vertical-symbolic.svg</file>
    <file>st-history-symbolic.svg</file>
    <file>st-label-symbolic.svg</file>
    <file>st-layers-symbolic.svg</file>
    <file>st-map-symbolic.svg</file>
    <file>st-medal-symbolic.svg</file>
    <file>st-mirror-symbolic.svg</file>
    <file>st-pick-hexes-symbolic.svg</file>
    <file>st-picker-symbolic.svg</file>
    <file>st-play-symbolic.svg</file>
    <file>st-reach-symbolic.svg</file>
    <file>st-rotate-left-symbolic.svg</file>
    <file>st-rotate-right-symbolic.svg</file>
    <file>st-select-symbolic.svg</file>
    <file>st-sidebar-left-symbolic.svg</file>
    <file>st-sidebar-right-symbolic.svg</file>
    <file>st-sight-symbolic.svg</file>
    <file>st-umpire-symbolic.svg</file>
  </gresource>
  <gresource prefix="/org/sandtable/Sandtable/icons/scalable/apps">
    <file>org.sandtable.Sandtable-symbolic.svg</file>
    <file>org.sandtable.Sandtable.svg</file>
  </gresource>
</gresources>
