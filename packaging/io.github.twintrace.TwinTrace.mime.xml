<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-twintrace">
    <comment>TwinTrace comparison</comment>
    <comment xml:lang="de">TwinTrace-Vergleich</comment>
    <comment xml:lang="zh_CN">TwinTrace 对比</comment>
    <sub-class-of type="application/json"/>
    <icon name="io.github.twintrace.TwinTrace"/>
    <glob pattern="*.twintrace"/>
  </mime-type>
</mime-info>
