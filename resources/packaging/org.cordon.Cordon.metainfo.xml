<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.cordon.Cordon</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Cordon</name>
  <summary>Review, sandbox and audit the commands of coding agents</summary>
  <summary xml:lang="es">Revisa, aísla y audita los comandos de los agentes de programación</summary>
  <summary xml:lang="ru">Проверка, изоляция и аудит команд агентов для программирования</summary>
  <developer id="org.cordon">
    <name>The Cordon authors</name>
  </developer>
  <description>
    <p>
      Cordon stands between a coding agent and your shell. Review decides whether a command may run, and a sandbox
      limits the files and hosts that it can reach. Its changes to your files can be undone, and it can push or install as
      you without seeing your credentials.
    </p>
    <p>The control center shows what waits for your approval, the rules in force, and the record of every decision.</p>
  </description>
  <launchable type="desktop-id">cordon.desktop</launchable>
  <provides>
    <binary>cordon</binary>
    <binary>cordon-center</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.2.0" date="2026-12-31"/>
    <release version="0.1.0" date="2026-12-29"/>
  </releases>
</component>
