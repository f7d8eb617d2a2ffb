<?xml version="1.0"?>
<ruleset name="Recess Games">
  <file>components/tools/wordpress/plugin</file>
  <arg name="extensions" value="php"/>
  <rule ref="PSR12"/>
  <rule ref="Generic.PHP.Syntax"/>
  <rule ref="Generic.PHP.RequireStrictTypes"/>
  <rule ref="Generic.PHP.NoSilencedErrors"/>
  <rule ref="Squiz.PHP.Eval"/>
  <rule ref="Squiz.PHP.GlobalKeyword"/>
</ruleset>
