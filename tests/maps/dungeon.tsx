<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon" tilewidth="16" tileheight="16" spacing="2" margin="1" tilecount="4" columns="2">
 <image source="dungeon.png" width="36" height="36"/>
 <tile id="2" type="Coin"/>
</tileset>
