<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sandtable/Sandtable/art/landscape">
    <file>boulder.svg</file>
    <file>bush.svg</file>
    <file>church.svg</file>
    <file>compass.svg</file>
    <file>crag.svg</file>
    <file>crown.svg</file>
    <file>crown-broad.svg</file>
    <file>dome.svg</file>
    <file>drift.svg</file>
    <file>fir.svg</file>
    <file>flat-house.svg</file>
    <file>house.svg</file>
    <file>house-turned.svg</file>
    <file>hut.svg</file>
    <file>palm.svg</file>
    <file>patch.svg</file>
    <file>plots.svg</file>
    <file>plots-turned.svg</file>
    <file>specks.svg</file>
    <file>streak.svg</file>
    <file>tree.svg</file>
    <file>tuft.svg</file>
    <file>wavelet.svg</file>
  </gresource>
</gresources>
