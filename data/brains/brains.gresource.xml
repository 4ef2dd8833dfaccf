<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/spoor/Spoor/brains">
    <file>camera.json</file>
    <file>creeper.json</file>
    <file>eye-ambusher.json</file>
    <file>eye-chaser.json</file>
    <file>eye-flanker.json</file>
    <file>eye-random.json</file>
    <file>eye-shy.json</file>
    <file>eye-smart.json</file>
    <file>ghost-ambusher.json</file>
    <file>ghost-chaser.json</file>
    <file>ghost-flanker.json</file>
    <file>ghost-shy.json</file>
    <file>guard.json</file>
    <file>guardian.json</file>
    <file>minotaur.json</file>
    <file>pacer.json</file>
    <file>seeker.json</file>
    <file>sentry.json</file>
    <file>spider-chaser.json</file>
    <file>spider-shy.json</file>
    <file>spider-sneaky.json</file>
    <file>spider-stalker.json</file>
    <file>spider.json</file>
  </gresource>
  <gresource prefix="/io/github/spoor/Spoor">
    <file alias="kit.json">../kit.json</file>
  </gresource>
</gresources>
