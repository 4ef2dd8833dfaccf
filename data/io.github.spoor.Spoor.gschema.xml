<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="io.github.spoor.Spoor" path="/io/github/spoor/Spoor/">
    <key name="window-size" type="(ii)">
      <default>(1360, 840)</default>
      <summary>The size of a new window</summary>
    </key>
    <key name="maximized" type="b">
      <default>false</default>
      <summary>Whether a new window is maximized</summary>
    </key>
    <key name="show-left" type="b">
      <default>true</default>
      <summary>Whether the left panel is shown</summary>
    </key>
    <key name="show-right" type="b">
      <default>true</default>
      <summary>Whether the right panel is shown</summary>
    </key>
    <key name="show-grid" type="b">
      <default>false</default>
      <summary>Whether the canvas shows a grid with coordinates</summary>
    </key>
    <key name="overlays" type="as">
      <default>['sight', 'target', 'scent', 'options', 'signals', 'flight']</default>
      <summary>The overlays that are switched on</summary>
    </key>
    <key name="recent-files" type="aay">
      <default>[]</default>
      <summary>The paths of recent files, newest first</summary>
    </key>
  </schema>
</schemalist>
