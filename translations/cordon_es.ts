<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>AccessCheck</name>
    <message>
        <source>The sandbox is off, so a command has all of your access.</source>
        <translation>El sandbox está desactivado, así que un comando tiene el mismo acceso que usted.</translation>
    </message>
    <message>
        <source>This local port is open.</source>
        <translation>Este puerto local está abierto.</translation>
    </message>
    <message>
        <source>The sandbox has a loopback of its own. To reach yours, add %1 to the local ports.</source>
        <translation>El sandbox tiene su propio loopback. Para acceder al del equipo, añada %1 a los puertos locales.</translation>
    </message>
    <message>
        <source>It is on neither list of hosts.</source>
        <translation>No figura en ninguna de las dos listas de hosts.</translation>
    </message>
    <message>
        <source>This address has no valid host.</source>
        <translation>Esta dirección no tiene un host válido.</translation>
    </message>
    <message>
        <source>Choose a workspace first: access to files depends on it.</source>
        <translation>Elija primero un espacio de trabajo: el acceso a los archivos depende de él.</translation>
    </message>
</context>
<context>
    <name>AccessPanel</name>
    <message>
        <source>No command runs while a settings file does not load.</source>
        <translation>No se ejecuta ningún comando mientras haya un archivo de configuración que no se pueda cargar.</translation>
    </message>
</context>
<context>
    <name>Agents</name>
    <message>
        <source>Make these changes? [y/N]</source>
        <translation>¿Hacer estos cambios? [y = sí / N = no]</translation>
    </message>
    <message>
        <source>%1 is connected already.</source>
        <translation>%1 ya está conectado.</translation>
    </message>
    <message>
        <source>%1 is not connected.</source>
        <translation>%1 no está conectado.</translation>
    </message>
    <message>
        <source>%1 is connected. Restart its sessions that are open.</source>
        <translation>%1 está conectado. Reinicie las sesiones que tenga abiertas.</translation>
    </message>
    <message>
        <source>%1 is disconnected. Restart its sessions that are open.</source>
        <translation>%1 está desconectado. Reinicie las sesiones que tenga abiertas.</translation>
    </message>
    <message>
        <source>--system-root needs --managed.</source>
        <translation>--system-root requiere --managed.</translation>
    </message>
    <message>
        <source>Nothing was changed. To make these changes without a question, add --yes.</source>
        <translation>No se cambió nada. Para hacer estos cambios sin confirmación, añada --yes.</translation>
    </message>
    <message>
        <source>Make the changes without asking.</source>
        <translation>Hacer los cambios sin preguntar.</translation>
    </message>
    <message>
        <source>Use the agent&apos;s settings for all users, which a project cannot override.</source>
        <translation>Usar la configuración del agente para todos los usuarios, que un proyecto no puede anular.</translation>
    </message>
    <message>
        <source>With --managed: write below this folder instead of /.</source>
        <translation>Con --managed: escribir bajo esta carpeta en lugar de /.</translation>
    </message>
    <message>
        <source>Send an agent&apos;s commands through Cordon. With no agent, show how each is connected.</source>
        <translation>Hacer pasar por Cordon los comandos de un agente. Sin agente, mostrar cómo está conectado cada uno.</translation>
    </message>
    <message>
        <source>Take Cordon out of an agent&apos;s settings.</source>
        <translation>Quitar Cordon de la configuración de un agente.</translation>
    </message>
    <message>
        <source>Answer an agent&apos;s hook call on standard input. “cordon connect” sets this up.</source>
        <translation>Responder a la llamada del hook de un agente por la entrada estándar. «cordon connect» lo configura.</translation>
    </message>
    <message>
        <source>Print the restrictions in force, as a short text for a model&apos;s prompt.</source>
        <translation>Mostrar las restricciones vigentes, como un texto breve para el prompt de un modelo.</translation>
    </message>
    <message>
        <source>Word it for this agent, or for “mcp”.</source>
        <translation>Redactarlo para este agente o para «mcp».</translation>
    </message>
    <message>
        <source>Cannot remove the file: %1</source>
        <translation>No se puede eliminar el archivo: %1</translation>
    </message>
    <message>
        <source>Gemini CLI lets a project list even a managed hook under hooksConfig.disabled. “cordon doctor” and “cordon trust show” flag that.</source>
        <translation>Gemini CLI permite que un proyecto incluya en hooksConfig.disabled incluso un hook administrado. «cordon doctor» y «cordon trust show» avisan de ello.</translation>
    </message>
    <message>
        <source>The file has changed since it was shown. Nothing was written; try again.</source>
        <translation>El archivo cambió desde que se mostró. No se escribió nada; inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>Cordon&apos;s sandbox does not work here, so commands will be refused. Run “cordon doctor”. %1</source>
        <translation>El sandbox de Cordon no funciona aquí, así que se rechazarán los comandos. Ejecute «cordon doctor». %1</translation>
    </message>
    <message>
        <source>Cordon cannot edit hooks.state as it is written here. Write each of its entries as a [hooks.state.&quot;…&quot;] table, as Codex does.</source>
        <translation>Cordon no puede editar hooks.state tal como está escrito aquí. Escriba cada una de sus entradas como una tabla [hooks.state.&quot;…&quot;], igual que Codex.</translation>
    </message>
    <message>
        <source>The agent&apos;s own rule %1 in %2 does not see the commands that go through Cordon. To keep it, add an equivalent to %3.</source>
        <translation>La regla %1 del propio agente, en %2, no ve los comandos que pasan por Cordon. Para conservarla, añada una equivalente a %3.</translation>
    </message>
    <message>
        <source>%1 has the wrong type of value.</source>
        <translation>%1 tiene un valor de tipo incorrecto.</translation>
    </message>
    <message>
        <source>Cordon&apos;s entries conflict with this file: %1</source>
        <translation>Las entradas de Cordon entran en conflicto con este archivo: %1</translation>
    </message>
    <message>
        <source>Send shell commands and file tools through Cordon&apos;s hook.</source>
        <translation>Hacer pasar los comandos de shell y las herramientas de archivos por el hook de Cordon.</translation>
    </message>
    <message>
        <source>Remove Cordon&apos;s hook.</source>
        <translation>Quitar el hook de Cordon.</translation>
    </message>
    <message>
        <source>Mark the hook as trusted. Codex would skip it otherwise.</source>
        <translation>Marcar el hook como de confianza. De lo contrario, Codex lo omitiría.</translation>
    </message>
    <message>
        <source>Remove the trust in Cordon&apos;s hook.</source>
        <translation>Retirar la confianza en el hook de Cordon.</translation>
    </message>
    <message>
        <source>Let the agent start Cordon directly, since Cordon reviews and sandboxes each command.</source>
        <translation>Permitir que el agente inicie Cordon directamente, ya que Cordon revisa y aísla cada comando.</translation>
    </message>
    <message>
        <source>Remove the rule that lets the agent start Cordon.</source>
        <translation>Quitar la regla que permite al agente iniciar Cordon.</translation>
    </message>
    <message>
        <source>Cordon needs this name for a file of its own. Rename the file.</source>
        <translation>Cordon necesita este nombre para un archivo propio. Cambie el nombre del archivo.</translation>
    </message>
    <message>
        <source>This project switches the hook off, with %1 in %2. Remove that setting.</source>
        <translation>Este proyecto desactiva el hook con %1 en %2. Quite ese ajuste.</translation>
    </message>
    <message>
        <source>%1 in %2 switches the hook off. Remove that setting.</source>
        <translation>%1 en %2 desactiva el hook. Quite ese ajuste.</translation>
    </message>
    <message>
        <source>%1 in %2 puts Cordon inside the agent&apos;s own sandbox, where it cannot work. Remove that setting.</source>
        <translation>%1 en %2 coloca a Cordon dentro del sandbox del propio agente, donde no puede funcionar. Quite ese ajuste.</translation>
    </message>
    <message>
        <source>%1 reads only strict JSON. Remove the comments and trailing commas from %2.</source>
        <translation>%1 solo lee JSON estricto. Quite los comentarios y las comas finales de %2.</translation>
    </message>
    <message>
        <source>Codex skips the hook, because %1 does not mark it as trusted. Run “%2”.</source>
        <translation>Codex omite el hook porque %1 no lo marca como de confianza. Ejecute «%2».</translation>
    </message>
    <message>
        <source>The rule that lets the agent start Cordon is missing from %1. Run “%2”.</source>
        <translation>En %1 falta la regla que permite al agente iniciar Cordon. Ejecute «%2».</translation>
    </message>
    <message>
        <source>The hook&apos;s entry in %1 is incomplete or out of date. Run “%2”.</source>
        <translation>La entrada del hook en %1 está incompleta o desactualizada. Ejecute «%2».</translation>
    </message>
    <message>
        <source>The hook calls %1, which is missing, so every command is blocked. Run “%2”.</source>
        <translation>El hook llama a %1, que no existe, así que se bloquean todos los comandos. Ejecute «%2».</translation>
    </message>
    <message>
        <source>The hook calls another copy of Cordon, %1.</source>
        <translation>El hook llama a otra copia de Cordon, %1.</translation>
    </message>
    <message>
        <source>Connected for all users</source>
        <translation>Conectado para todos los usuarios</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Conectado</translation>
    </message>
    <message>
        <source>Connected, but not active</source>
        <translation>Conectado, pero inactivo</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>No conectado</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>No encontrado</translation>
    </message>
    <message>
        <source>This key is nested too deeply.</source>
        <translation>Esta clave tiene demasiados niveles de anidamiento.</translation>
    </message>
    <message>
        <source>This is not valid TOML: %1</source>
        <translation>No es TOML válido: %1</translation>
    </message>
    <message>
        <source>Serve Cordon&apos;s tools to an MCP client, on standard input and output.</source>
        <translation>Ofrecer las herramientas de Cordon a un cliente MCP, por la entrada y la salida estándar.</translation>
    </message>
    <message>
        <source>Name one of these agents: %1.</source>
        <translation>Indique uno de estos agentes: %1.</translation>
    </message>
    <message>
        <source>%1 has allow rules or added folders of its own, which Cordon can import.</source>
        <translation>%1 tiene reglas de permiso o carpetas añadidas propias, que Cordon puede importar.</translation>
    </message>
    <message>
        <source>They are imported.</source>
        <translation>Se han importado.</translation>
    </message>
    <message>
        <source>To import them, run “cordon connect %1 --import”.</source>
        <translation>Para importarlas, ejecute «cordon connect %1 --import».</translation>
    </message>
    <message>
        <source>The agent&apos;s own allow rules were not imported. %1</source>
        <translation>No se importaron las reglas de permiso del agente. %1</translation>
    </message>
    <message>
        <source>Also import the agent&apos;s own allow rules and added folders.</source>
        <translation>Importar también las reglas de permiso y las carpetas añadidas del agente.</translation>
    </message>
    <message>
        <source>Connected, but not confirmed</source>
        <translation>Conectado, pero sin confirmar</translation>
    </message>
    <message>
        <source>Its own history shows shell commands since %1, and none of them reached Cordon. Restart its open sessions, and start it with no option that skips hooks.</source>
        <translation>Su propio historial muestra comandos desde %1, y ninguno llegó a Cordon. Reinicie sus sesiones abiertas e inícielo sin opciones que omitan los hooks.</translation>
    </message>
    <message>
        <source>The entry for %1 must be TRUST_FOLDER, TRUST_PARENT or DO_NOT_TRUST.</source>
        <translation>La entrada de %1 debe ser TRUST_FOLDER, TRUST_PARENT o DO_NOT_TRUST.</translation>
    </message>
    <message>
        <source>Gemini CLI loads no hook in a folder that it does not trust, and %1 marks %2 as such. Trust it with Gemini CLI&apos;s /permissions, or use no shell there.</source>
        <translation>Gemini CLI no carga ningún hook en una carpeta en la que no confía, y %1 marca así %2. Confíe en ella con /permissions de Gemini CLI, o no ejecute comandos allí.</translation>
    </message>
    <message>
        <source>Gemini CLI will load the hook here only if you trust this folder when it asks. Otherwise its commands run without Cordon.</source>
        <translation>Gemini CLI solo cargará el hook aquí si usted confía en esta carpeta cuando lo pregunte. Si no, sus comandos se ejecutan sin Cordon.</translation>
    </message>
    <message>
        <source>Gemini CLI runs commands without Cordon in the folders that it does not trust: %1.</source>
        <translation>Gemini CLI ejecuta comandos sin Cordon en las carpetas en las que no confía: %1.</translation>
    </message>
    <message>
        <source>With %1, Gemini CLI trusts no folder and loads no hook. Unset it.</source>
        <translation>Con %1, Gemini CLI no confía en ninguna carpeta ni carga ningún hook. Quite esa variable.</translation>
    </message>
    <message>
        <source>%1 in %2 switches your own hooks off. Ask your administrator to run “cordon connect %3 --managed”.</source>
        <translation>%1 en %2 desactiva sus propios hooks. Pida a su administrador que ejecute «cordon connect %3 --managed».</translation>
    </message>
    <message>
        <source>An older Cordon connected it. It may ask about commands that Cordon allows, and undo cannot tell its edits from your own that follow soon after. Run “%1”.</source>
        <translation>Lo conectó una versión anterior de Cordon. Puede preguntar por comandos que Cordon permite, y al deshacer no se distinguen sus ediciones de las que usted haga poco después. Ejecute «%1».</translation>
    </message>
    <message>
        <source>Cordon&apos;s sandbox takes the place of Codex&apos;s for shell commands. In Codex&apos;s read-only mode, the project is read-only there too.</source>
        <translation>El sandbox de Cordon sustituye al de Codex para los comandos de shell. En el modo de solo lectura de Codex, el proyecto también es de solo lectura en él.</translation>
    </message>
</context>
<context>
    <name>Approval</name>
    <message>
        <source>host</source>
        <translation>host</translation>
    </message>
    <message>
        <source>command rule</source>
        <translation>regla de comando</translation>
    </message>
    <message>
        <source>exact command</source>
        <translation>comando exacto</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Concedido</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>always</source>
        <translation>siempre</translation>
    </message>
    <message>
        <source>session %1</source>
        <translation>sesión %1</translation>
    </message>
    <message>
        <source>Nothing is granted.</source>
        <translation>No hay permisos concedidos.</translation>
    </message>
    <message>
        <source>Removed “%1” from %2.</source>
        <translation>Se quitó «%1» de %2.</translation>
    </message>
    <message>
        <source>Revoked “%1” for session %2.</source>
        <translation>Se revocó «%1» para la sesión %2.</translation>
    </message>
    <message>
        <source>Watching for requests. Press Ctrl-C to stop.</source>
        <translation>Esperando solicitudes. Pulse Ctrl-C para terminar.</translation>
    </message>
    <message numerus="yes">
        <source>%n more request(s) after this one.</source>
        <translation>
            <numerusform>Hay %n solicitud más después de esta.</numerusform>
            <numerusform>Hay %n solicitudes más después de esta.</numerusform>
        </translation>
    </message>
    <message>
        <source>Allowed.</source>
        <translation>Permitido.</translation>
    </message>
    <message>
        <source>Denied.</source>
        <translation>Denegado.</translation>
    </message>
    <message>
        <source>No answer came in time, so the request was refused.</source>
        <translation>No llegó ninguna respuesta a tiempo, así que se rechazó la solicitud.</translation>
    </message>
    <message>
        <source>The request was withdrawn: its run has ended.</source>
        <translation>La solicitud se retiró: su ejecución terminó.</translation>
    </message>
    <message>
        <source>“cordon approvals watch” must run in the foreground of a terminal.</source>
        <translation>«cordon approvals watch» debe ejecutarse en primer plano en una terminal.</translation>
    </message>
    <message>
        <source>Another approver has the queue. This one takes over when it ends.</source>
        <translation>Otro aprobador atiende la cola. Este tomará el relevo cuando aquel termine.</translation>
    </message>
    <message>
        <source>Cannot open the folder of the approval socket: %1</source>
        <translation>No se puede abrir la carpeta del socket de aprobaciones: %1</translation>
    </message>
    <message>
        <source>the approval socket belongs to another user</source>
        <translation>el socket de aprobaciones pertenece a otro usuario</translation>
    </message>
    <message>
        <source>a message on the approval socket is too large</source>
        <translation>un mensaje del socket de aprobaciones es demasiado grande</translation>
    </message>
    <message>
        <source>the approver is another version of Cordon; restart it</source>
        <translation>el aprobador es de otra versión de Cordon; reinícielo</translation>
    </message>
    <message>
        <source>A rule cannot be empty.</source>
        <translation>Una regla no puede estar vacía.</translation>
    </message>
    <message>
        <source>Cannot start the program: %1</source>
        <translation>No se puede iniciar el programa: %1</translation>
    </message>
    <message>
        <source>Another version of Cordon wrote this file.</source>
        <translation>Otra versión de Cordon escribió este archivo.</translation>
    </message>
    <message>
        <source>There are too many grants. Revoke some first.</source>
        <translation>Hay demasiados permisos concedidos. Revoque primero algunos.</translation>
    </message>
    <message>
        <source>There is no grant “%1”. See “cordon approvals grants”.</source>
        <translation>No existe el permiso «%1». Consulte «cordon approvals grants».</translation>
    </message>
    <message>
        <source>Cannot listen for approval requests: %1</source>
        <translation>No se pueden recibir solicitudes de aprobación: %1</translation>
    </message>
    <message>
        <source>This request no longer waits.</source>
        <translation>Esta solicitud ya no está en espera.</translation>
    </message>
    <message>
        <source>The answer is too long.</source>
        <translation>La respuesta es demasiado larga.</translation>
    </message>
    <message>
        <source>To approve it, open Cordon’s window or run “cordon approvals watch” and try again.</source>
        <translation>Para aprobarlo, abra la ventana de Cordon o ejecute «cordon approvals watch» e inténtelo de nuevo.</translation>
    </message>
    <message numerus="yes">
        <source>Refused: no approval came within %n second(s). %1</source>
        <translation>
            <numerusform>Rechazado: no llegó ninguna aprobación en %n segundo. %1</numerusform>
            <numerusform>Rechazado: no llegó ninguna aprobación en %n segundos. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Refused: this needs approval, and nobody could be asked (%1). %2</source>
        <translation>Rechazado: requiere aprobación y no se pudo preguntar a nadie (%1). %2</translation>
    </message>
    <message>
        <source>Refused: this needs approval, and there is nobody to ask. %1</source>
        <translation>Rechazado: requiere aprobación y no hay a quién preguntar. %1</translation>
    </message>
    <message>
        <source>Refused by the user.</source>
        <translation>Rechazado por el usuario.</translation>
    </message>
    <message>
        <source>the approver’s answer was not understood</source>
        <translation>no se entendió la respuesta del aprobador</translation>
    </message>
    <message>
        <source>the request is too large to show</source>
        <translation>la solicitud es demasiado grande para mostrarla</translation>
    </message>
    <message>
        <source>Cordon’s window did not open</source>
        <translation>la ventana de Cordon no se abrió</translation>
    </message>
    <message>
        <source>%1 is not installed</source>
        <translation>%1 no está instalado</translation>
    </message>
    <message>
        <source>Still waiting: a person is looking at this request.</source>
        <translation>Aún en espera: una persona está examinando esta solicitud.</translation>
    </message>
    <message numerus="yes">
        <source>Waiting up to %n second(s) for approval to connect to %1, in Cordon’s window or “cordon approvals watch”.</source>
        <translation>
            <numerusform>Esperando hasta %n segundo la aprobación para conectar con %1, en la ventana de Cordon o en «cordon approvals watch».</numerusform>
            <numerusform>Esperando hasta %n segundos la aprobación para conectar con %1, en la ventana de Cordon o en «cordon approvals watch».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waiting up to %n second(s) for approval, in Cordon’s window or “cordon approvals watch”.</source>
        <translation>
            <numerusform>Esperando hasta %n segundo la aprobación, en la ventana de Cordon o en «cordon approvals watch».</numerusform>
            <numerusform>Esperando hasta %n segundos la aprobación, en la ventana de Cordon o en «cordon approvals watch».</numerusform>
        </translation>
    </message>
    <message>
        <source>Allow this command to connect to %1?</source>
        <translation>¿Permitir que este comando se conecte a %1?</translation>
    </message>
    <message>
        <source>Run this command in the sandbox?</source>
        <translation>¿Ejecutar este comando en el sandbox?</translation>
    </message>
    <message>
        <source>Run this command on the host, WITHOUT a sandbox?</source>
        <translation>¿Ejecutar este comando en el equipo, SIN sandbox?</translation>
    </message>
    <message>
        <source>The command is long (lines: %1, characters: %2). Scroll up to read all of it.</source>
        <translation>El comando es largo (líneas: %1, caracteres: %2). Desplácese hacia arriba para leerlo entero.</translation>
    </message>
    <message>
        <source>Variable: %1</source>
        <translation>Variable: %1</translation>
    </message>
    <message>
        <source>Folder: %1</source>
        <translation>Carpeta: %1</translation>
    </message>
    <message>
        <source>Workspace: %1</source>
        <translation>Espacio de trabajo: %1</translation>
    </message>
    <message>
        <source>Agent: %1</source>
        <translation>Agente: %1</translation>
    </message>
    <message>
        <source>Session: %1</source>
        <translation>Sesión: %1</translation>
    </message>
    <message>
        <source>In question: %1 — %2</source>
        <translation>Por decidir: %1 — %2</translation>
    </message>
    <message>
        <source>The judge: %1</source>
        <translation>El revisor: %1</translation>
    </message>
    <message>
        <source>Allow once.</source>
        <translation>Permitir una vez.</translation>
    </message>
    <message>
        <source>Allow exactly this command for the session.</source>
        <translation>Permitir exactamente este comando durante la sesión.</translation>
    </message>
    <message>
        <source>Allow “%1” for the session.</source>
        <translation>Permitir «%1» durante la sesión.</translation>
    </message>
    <message numerus="yes">
        <source>No answer within %n second(s) is a refusal.</source>
        <translation>
            <numerusform>Si no hay respuesta en %n segundo, se rechaza.</numerusform>
            <numerusform>Si no hay respuesta en %n segundos, se rechaza.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a letter and press Enter:</source>
        <translation>Escriba una letra y pulse Intro:</translation>
    </message>
    <message>
        <source>Rule for %1: %2</source>
        <translation>Regla para %1: %2</translation>
    </message>
    <message>
        <source>Press Enter to keep it, type another rule, or type “-” to go back:</source>
        <translation>Pulse Intro para conservarla, escriba otra regla o escriba «-» para volver:</translation>
    </message>
    <message>
        <source>The workspace changed and lost your trust, so its own rules are withheld. See “cordon trust diff”.</source>
        <translation>El espacio de trabajo cambió y dejó de ser de confianza, así que sus reglas no se aplican. Consulte «cordon trust diff».</translation>
    </message>
    <message>
        <source>The run ended while it waited for approval.</source>
        <translation>La ejecución terminó mientras esperaba la aprobación.</translation>
    </message>
    <message>
        <source>project %1</source>
        <translation>proyecto %1</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>Segundos restantes</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agente</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Espacio de trabajo</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Asunto</translation>
    </message>
    <message>
        <source>No approver is listening, so nothing is queued.</source>
        <translation>No hay ningún aprobador a la escucha, así que no hay nada en cola.</translation>
    </message>
    <message>
        <source>Nothing is waiting.</source>
        <translation>No hay nada en espera.</translation>
    </message>
    <message>
        <source>Revoked “%1” for the project %2.</source>
        <translation>Se revocó «%1» para el proyecto %2.</translation>
    </message>
    <message>
        <source>Choose one of “watch”, “list”, “grants” and “revoke ID”.</source>
        <translation>Elija entre «watch», «list», «grants» y «revoke ID».</translation>
    </message>
    <message>
        <source>Answer or list the waiting questions; list and revoke grants.</source>
        <translation>Responder o listar las preguntas en espera; listar y revocar permisos.</translation>
    </message>
    <message>
        <source>That answer also settled another waiting request.</source>
        <translation>Esa respuesta también resolvió otra solicitud en espera.</translation>
    </message>
    <message>
        <source>An answer is an object with a request’s number as “id” and a word as “answer”.</source>
        <translation>Una respuesta es un objeto con el número de una solicitud en «id» y una palabra en «answer».</translation>
    </message>
    <message>
        <source>“note” must be text.</source>
        <translation>«note» debe ser texto.</translation>
    </message>
    <message>
        <source>No request with the id %1 is waiting.</source>
        <translation>No hay en espera ninguna solicitud con el id %1.</translation>
    </message>
    <message>
        <source>Request %1 does not offer “%2”, so it was refused.</source>
        <translation>La solicitud %1 no ofrece «%2», así que se rechazó.</translation>
    </message>
    <message>
        <source>Cannot read the answers: %1</source>
        <translation>No se pueden leer las respuestas: %1</translation>
    </message>
    <message>
        <source>A line can have at most %1 bytes.</source>
        <translation>Una línea puede tener como máximo %1 bytes.</translation>
    </message>
    <message>
        <source>Standard input, line %1: %2</source>
        <translation>Entrada estándar, línea %1: %2</translation>
    </message>
    <message>
        <source>This question does not take the answer “%1”.</source>
        <translation>Esta pregunta no admite la respuesta «%1».</translation>
    </message>
    <message>
        <source>The answer to this question holds only for what it asks about.</source>
        <translation>La respuesta a esta pregunta solo vale para aquello por lo que pregunta.</translation>
    </message>
    <message>
        <source>A rule must have the same form as “%1”.</source>
        <translation>Una regla debe tener la misma forma que «%1».</translation>
    </message>
    <message>
        <source>This rule would store a secret from the command. Put * in its place.</source>
        <translation>Esta regla guardaría un secreto del comando. Ponga * en su lugar.</translation>
    </message>
    <message>
        <source>Never allow a connection to “%1”.</source>
        <translation>No permitir nunca una conexión con «%1».</translation>
    </message>
    <message>
        <source>use of a credential</source>
        <translation>uso de una credencial</translation>
    </message>
    <message>
        <source>May this command act as you?</source>
        <translation>¿Puede este comando actuar en su nombre?</translation>
    </message>
    <message>
        <source>May this command act as you? %1</source>
        <translation>¿Puede este comando actuar en su nombre? %1</translation>
    </message>
    <message>
        <source>Act</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Allow once</source>
        <translation>Permitir una vez</translation>
    </message>
    <message numerus="yes">
        <source>Waiting up to %n second(s) for approval to use your credential, in Cordon’s window or “cordon approvals watch”.</source>
        <translation>
            <numerusform>Esperando hasta %n segundo la aprobación para usar su credencial, en la ventana de Cordon o en «cordon approvals watch».</numerusform>
            <numerusform>Esperando hasta %n segundos la aprobación para usar su credencial, en la ventana de Cordon o en «cordon approvals watch».</numerusform>
        </translation>
    </message>
    <message>
        <source>This file has no list of grants.</source>
        <translation>Este archivo no tiene una lista de permisos.</translation>
    </message>
    <message>
        <source>“%1” was approved for this project.</source>
        <translation>«%1» se aprobó para este proyecto.</translation>
    </message>
    <message>
        <source>Never allow “%1”, whatever arguments follow.</source>
        <translation>No permitir nunca «%1», sean cuales sean los argumentos que sigan.</translation>
    </message>
    <message>
        <source>Allow a connection to this host?</source>
        <translation>¿Permitir una conexión a este host?</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Run this command outside the sandbox?</source>
        <translation>¿Ejecutar este comando fuera del sandbox?</translation>
    </message>
    <message>
        <source>DANGER: run this command OUTSIDE THE SANDBOX?</source>
        <translation>PELIGRO: ¿ejecutar este comando FUERA DEL SANDBOX?</translation>
    </message>
    <message>
        <source>Run outside the sandbox</source>
        <translation>Ejecutar fuera del sandbox</translation>
    </message>
    <message>
        <source>change to a path</source>
        <translation>cambio en una ruta</translation>
    </message>
    <message>
        <source>Allow a change to this path?</source>
        <translation>¿Permitir un cambio en esta ruta?</translation>
    </message>
    <message>
        <source>Allow a change to %1?</source>
        <translation>¿Permitir un cambio en %1?</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Ruta</translation>
    </message>
    <message numerus="yes">
        <source>Waiting up to %n second(s) for approval to change %1, in Cordon’s window or “cordon approvals watch”.</source>
        <translation>
            <numerusform>Esperando hasta %n segundo la aprobación para cambiar %1, en la ventana de Cordon o en «cordon approvals watch».</numerusform>
            <numerusform>Esperando hasta %n segundos la aprobación para cambiar %1, en la ventana de Cordon o en «cordon approvals watch».</numerusform>
        </translation>
    </message>
    <message>
        <source>The user refused the change to %1.</source>
        <translation>El usuario rechazó el cambio en %1.</translation>
    </message>
    <message>
        <source>reading a path</source>
        <translation>lectura de una ruta</translation>
    </message>
    <message>
        <source>Allow reading this path?</source>
        <translation>¿Permitir leer esta ruta?</translation>
    </message>
    <message>
        <source>Allow reading %1?</source>
        <translation>¿Permitir leer %1?</translation>
    </message>
    <message numerus="yes">
        <source>Waiting up to %n second(s) for approval to read %1, in Cordon’s window or “cordon approvals watch”.</source>
        <translation>
            <numerusform>Esperando hasta %n segundo la aprobación para leer %1, en la ventana de Cordon o en «cordon approvals watch».</numerusform>
            <numerusform>Esperando hasta %n segundos la aprobación para leer %1, en la ventana de Cordon o en «cordon approvals watch».</numerusform>
        </translation>
    </message>
    <message>
        <source>The user refused to let %1 be read.</source>
        <translation>El usuario rechazó la lectura de %1.</translation>
    </message>
    <message>
        <source>local port or socket</source>
        <translation>puerto o socket local</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message numerus="yes">
        <source>A question about %1 is open for %n second(s), in Cordon’s window or “cordon approvals watch”.</source>
        <translation>
            <numerusform>Hay una pregunta sobre %1 abierta durante %n segundo, en la ventana de Cordon o en «cordon approvals watch».</numerusform>
            <numerusform>Hay una pregunta sobre %1 abierta durante %n segundos, en la ventana de Cordon o en «cordon approvals watch».</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot list the waiting questions: %1</source>
        <translation>No se pueden listar las preguntas en espera: %1</translation>
    </message>
    <message>
        <source>the approver does not reply</source>
        <translation>el aprobador no responde</translation>
    </message>
    <message>
        <source>the approver has ended, or is another version of Cordon</source>
        <translation>el aprobador ha terminado o es de otra versión de Cordon</translation>
    </message>
    <message>
        <source>You can edit the rule next.</source>
        <translation>A continuación podrá editar la regla.</translation>
    </message>
    <message>
        <source>Words after the letter are a note for the agent.</source>
        <translation>Lo que escriba tras la letra será una nota para el agente.</translation>
    </message>
    <message>
        <source>Deny.</source>
        <translation>Denegar.</translation>
    </message>
    <message>
        <source>Allow exactly this command, in this folder, from now on.</source>
        <translation>Permitir exactamente este comando, en esta carpeta, de ahora en adelante.</translation>
    </message>
    <message>
        <source>Allow “%1” for the project %2.</source>
        <translation>Permitir «%1» en el proyecto %2.</translation>
    </message>
    <message>
        <source>Always allow “%1”.</source>
        <translation>Permitir siempre «%1».</translation>
    </message>
    <message>
        <source>They deny “%1” from now on.</source>
        <translation>Deniega «%1» de ahora en adelante.</translation>
    </message>
    <message>
        <source>Their note: %1</source>
        <translation>Su nota: %1</translation>
    </message>
    <message>
        <source>Allow this command to connect to port %1 of your machine?</source>
        <translation>¿Permitir que este comando se conecte al puerto %1 de su equipo?</translation>
    </message>
    <message>
        <source>Allow this command to connect to “%2” on port %1 of your machine?</source>
        <translation>¿Permitir que este comando se conecte a «%2» en el puerto %1 de su equipo?</translation>
    </message>
    <message>
        <source>It can do all that this server allows, and that cannot be undone.</source>
        <translation>Podrá hacer todo lo que ese servidor permita, y eso no se puede deshacer.</translation>
    </message>
    <message>
        <source>May your browser reach this command&apos;s server on port %1?</source>
        <translation>¿Puede su navegador acceder al servidor de este comando en el puerto %1?</translation>
    </message>
    <message>
        <source>Any program on this machine could then reach it. The command does not wait for this answer.</source>
        <translation>Cualquier programa de este equipo podrá acceder a él. El comando no espera esta respuesta.</translation>
    </message>
    <message>
        <source>Allow this command to use the container daemon at %1?</source>
        <translation>¿Permitir que este comando use el demonio de contenedores en %1?</translation>
    </message>
    <message>
        <source>That gives it the whole machine, with all your files and credentials. Nothing that it does there can be undone.</source>
        <translation>Eso le da todo el equipo, con todos sus archivos y credenciales. Nada de lo que haga allí se puede deshacer.</translation>
    </message>
    <message>
        <source>%1 An answer cannot keep that. If you mean it, run: %2</source>
        <translation>%1 Una respuesta no puede guardar eso. Si es lo que quiere, ejecute: %2</translation>
    </message>
    <message>
        <source>It could read and change all your files, use your credentials and reach any host, and none of that can be undone.</source>
        <translation>Podría leer y cambiar todos sus archivos, usar sus credenciales y conectarse a cualquier host, y nada de eso se puede deshacer.</translation>
    </message>
    <message>
        <source>Whatever the command can read could be sent to %1, which cannot be undone.</source>
        <translation>Todo lo que el comando puede leer podría enviarse a %1, y eso no se puede deshacer.</translation>
    </message>
    <message>
        <source>To approve it, open Cordon’s window or run “cordon approvals watch” and try again. To allow it for good, a person can run: %1</source>
        <translation>Para aprobarlo, abra la ventana de Cordon o ejecute «cordon approvals watch» y vuelva a intentarlo. Para permitirlo siempre, una persona puede ejecutar: %1</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>denied: %1</source>
        <translation>denegado: %1</translation>
    </message>
    <message>
        <source>That holds for the rest of this session.</source>
        <translation>Vale para el resto de esta sesión.</translation>
    </message>
    <message>
        <source>That holds for this project from now on.</source>
        <translation>Vale para este proyecto a partir de ahora.</translation>
    </message>
    <message>
        <source>Left to the agent’s own prompt, where the user may have refused it. %1</source>
        <translation>Se dejó a la pregunta del propio agente, donde el usuario pudo denegarlo. %1</translation>
    </message>
</context>
<context>
    <name>Audit</name>
    <message>
        <source>--%1 cannot be “%2”. Choose from: %3.</source>
        <translation>--%1 no puede ser «%2». Elija entre: %3.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n damaged line(s). See “cordon audit verify”.</source>
        <translation>
            <numerusform>Se omitió %n línea dañada. Consulte «cordon audit verify».</numerusform>
            <numerusform>Se omitieron %n líneas dañadas. Consulte «cordon audit verify».</numerusform>
        </translation>
    </message>
    <message>
        <source>--limit needs a whole number, not “%1”.</source>
        <translation>--limit requiere un número entero, no «%1».</translation>
    </message>
    <message>
        <source>No record matches.</source>
        <translation>Ninguna entrada coincide.</translation>
    </message>
    <message>
        <source>Choose either --json or --format csv.</source>
        <translation>Elija --json o --format csv, pero no ambos.</translation>
    </message>
    <message numerus="yes">
        <source>The chain of %n record(s) is intact.</source>
        <translation>
            <numerusform>La cadena de %n entrada está intacta.</numerusform>
            <numerusform>La cadena de %n entradas está intacta.</numerusform>
        </translation>
    </message>
    <message>
        <source>The audit log does not verify.</source>
        <translation>El registro de auditoría no supera la verificación.</translation>
    </message>
    <message>
        <source>“cordon audit %1” does not take --%2.</source>
        <translation>«cordon audit %1» no admite --%2.</translation>
    </message>
    <message>
        <source>Only this workspace.</source>
        <translation>Solo este espacio de trabajo.</translation>
    </message>
    <message>
        <source>Only allow or deny.</source>
        <translation>Solo allow o deny.</translation>
    </message>
    <message>
        <source>Only refusals and violations.</source>
        <translation>Solo rechazos y bloqueos.</translation>
    </message>
    <message>
        <source>Only the records of this run.</source>
        <translation>Solo las entradas de esta ejecución.</translation>
    </message>
    <message>
        <source>Up to this date, time or age.</source>
        <translation>Hasta esta fecha, hora o antigüedad.</translation>
    </message>
    <message>
        <source>Only records that contain this text, in either case.</source>
        <translation>Solo las entradas que contengan este texto, sin distinguir mayúsculas.</translation>
    </message>
    <message>
        <source>Export as jsonl, the default, or csv.</source>
        <translation>Exportar como jsonl (predeterminado) o csv.</translation>
    </message>
    <message>
        <source>Save the export in this file.</source>
        <translation>Guardar la exportación en este archivo.</translation>
    </message>
    <message>
        <source>A newer version of Cordon wrote this file.</source>
        <translation>Una versión más reciente de Cordon escribió este archivo.</translation>
    </message>
    <message>
        <source>An export cannot be saved among the logs.</source>
        <translation>Una exportación no se puede guardar entre los registros.</translation>
    </message>
    <message>
        <source>Cannot save the export: %1</source>
        <translation>No se puede guardar la exportación: %1</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>Se canceló la exportación.</translation>
    </message>
    <message>
        <source>Cannot write to the audit log: %1</source>
        <translation>No se puede escribir en el registro de auditoría: %1</translation>
    </message>
    <message>
        <source>The audit log is not a regular file.</source>
        <translation>El registro de auditoría no es un archivo normal.</translation>
    </message>
    <message>
        <source>The record is larger than the limit of %1 MiB.</source>
        <translation>La entrada supera el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>Cannot read the audit log: %1</source>
        <translation>No se puede leer el registro de auditoría: %1</translation>
    </message>
    <message>
        <source>The log became shorter while it was read.</source>
        <translation>El registro se acortó mientras se leía.</translation>
    </message>
    <message>
        <source>The log ends too early: this line was edited, or later ones were removed.</source>
        <translation>El registro termina antes de lo debido: se editó esta línea o se eliminaron las posteriores.</translation>
    </message>
    <message>
        <source>The last record that Cordon wrote was edited or replaced.</source>
        <translation>La última entrada que escribió Cordon se editó o se reemplazó.</translation>
    </message>
    <message>
        <source>Nothing records where this log ended, so its end cannot be checked.</source>
        <translation>No consta dónde terminaba este registro, así que no se puede comprobar su final.</translation>
    </message>
    <message>
        <source>This record has a version that this Cordon cannot check.</source>
        <translation>Esta entrada tiene una versión que este Cordon no puede comprobar.</translation>
    </message>
    <message>
        <source>This is not the log&apos;s first record: lines were removed, moved or edited.</source>
        <translation>Esta no es la primera entrada del registro: se eliminaron, movieron o editaron líneas.</translation>
    </message>
    <message>
        <source>Line %1 does not follow from this one: one of them was edited, or lines were removed, added or reordered here.</source>
        <translation>La línea %1 no encadena con esta: se editó una de las dos, o aquí se eliminaron, añadieron o reordenaron líneas.</translation>
    </message>
    <message>
        <source>This line was cut short while it was written.</source>
        <translation>Esta línea quedó cortada mientras se escribía.</translation>
    </message>
    <message>
        <source>This line is not a record, or the one before it was changed.</source>
        <translation>Esta línea no es una entrada, o se modificó la anterior.</translation>
    </message>
    <message>
        <source>The check was cancelled.</source>
        <translation>Se canceló la comprobación.</translation>
    </message>
    <message>
        <source>This log was removed. If you removed it yourself, remove %1 too.</source>
        <translation>Este registro se eliminó. Si lo eliminó usted, elimine también %1.</translation>
    </message>
    <message>
        <source>There is no log of session “%1”.</source>
        <translation>No hay ningún registro de la sesión «%1».</translation>
    </message>
    <message>
        <source>Only these events: %1. May be repeated.</source>
        <translation>Solo estos eventos: %1. Se puede repetir.</translation>
    </message>
    <message>
        <source>Say how old with --before.</source>
        <translation>Indique la antigüedad con --before.</translation>
    </message>
    <message>
        <source>Only a person can prune the audit log. Run this in your own terminal.</source>
        <translation>Solo una persona puede depurar el registro de auditoría. Ejecute esto en su propio terminal.</translation>
    </message>
    <message numerus="yes">
        <source>This would remove the logs of %n session(s).</source>
        <translation>
            <numerusform>Se eliminaría el registro de %n sesión.</numerusform>
            <numerusform>Se eliminarían los registros de %n sesiones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed the logs of %n session(s).</source>
        <translation>
            <numerusform>Se eliminó el registro de %n sesión.</numerusform>
            <numerusform>Se eliminaron los registros de %n sesiones.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose one of list, verify, export and prune.</source>
        <translation>Elija list, verify, export o prune.</translation>
    </message>
    <message>
        <source>List, verify, export or prune the record of decisions.</source>
        <translation>Listar, verificar, exportar o depurar el registro de decisiones.</translation>
    </message>
    <message>
        <source>Only the newest N rows.</source>
        <translation>Solo las N filas más recientes.</translation>
    </message>
    <message>
        <source>Prune the sessions that have rested since this date or age.</source>
        <translation>Eliminar las sesiones inactivas desde esta fecha o antigüedad.</translation>
    </message>
    <message>
        <source>Only say what pruning would remove.</source>
        <translation>Solo indicar qué se eliminaría.</translation>
    </message>
    <message>
        <source>“%1” is not a time. Write it like today, 2026-01-31, 2026-01-31T14:00, 30m, 12h or 7d.</source>
        <translation>«%1» no es una fecha ni una hora. Escríbala como today, 2026-01-31, 2026-01-31T14:00, 30m, 12h o 7d.</translation>
    </message>
    <message>
        <source>Only this session. The start of its ID will do.</source>
        <translation>Solo esta sesión. Basta el principio de su ID.</translation>
    </message>
    <message>
        <source>Only what this agent did.</source>
        <translation>Solo lo que hizo este agente.</translation>
    </message>
    <message>
        <source>Only commands that ran with no sandbox.</source>
        <translation>Solo los comandos que se ejecutaron sin sandbox.</translation>
    </message>
    <message>
        <source>From this date, time or age, such as today, 2026-01-31 or 12h.</source>
        <translation>Desde esta fecha, hora o antigüedad, como today, 2026-01-31 o 12h.</translation>
    </message>
    <message>
        <source>This session became active again, so its log stays.</source>
        <translation>Esta sesión volvió a estar activa, así que su registro se conserva.</translation>
    </message>
    <message>
        <source>Cannot remove the log: %1</source>
        <translation>No se puede eliminar el registro: %1</translation>
    </message>
    <message>
        <source>This log does not verify, so it stays.</source>
        <translation>Este registro no supera la verificación, así que se conserva.</translation>
    </message>
</context>
<context>
    <name>Backend</name>
    <message>
        <source>The sandbox could not start, so the command did not run (%1).</source>
        <translation>El sandbox no pudo iniciarse, así que el comando no se ejecutó (%1).</translation>
    </message>
    <message>
        <source>%1 “cordon doctor” names the cause and its fix.</source>
        <translation>%1 «cordon doctor» indica la causa y su solución.</translation>
    </message>
    <message>
        <source>Cannot prepare the sandbox: %1</source>
        <translation>No se puede preparar el sandbox: %1</translation>
    </message>
    <message>
        <source>Cannot start bubblewrap: %1</source>
        <translation>No se puede iniciar bubblewrap: %1</translation>
    </message>
    <message>
        <source>The command was stopped: %1 was replaced from outside, and could not be protected again.</source>
        <translation>Se detuvo el comando: %1 se reemplazó desde fuera y no se pudo volver a proteger.</translation>
    </message>
    <message>
        <source>The sandbox could not be set up (%1): %2</source>
        <translation>No se pudo configurar el sandbox (%1): %2</translation>
    </message>
    <message>
        <source>The sandbox&apos;s own processes were killed, so the command was stopped.</source>
        <translation>Se forzó el cierre de los procesos del propio sandbox, así que se detuvo el comando.</translation>
    </message>
    <message>
        <source>sandbox.bwrapPath does not name a program.</source>
        <translation>sandbox.bwrapPath no apunta a un programa.</translation>
    </message>
    <message>
        <source>sandbox.bwrapPath names a place that commands can write.</source>
        <translation>sandbox.bwrapPath apunta a un lugar donde los comandos pueden escribir.</translation>
    </message>
    <message>
        <source>bubblewrap is not installed. Install the package “bubblewrap”.</source>
        <translation>bubblewrap no está instalado. Instale el paquete «bubblewrap».</translation>
    </message>
    <message>
        <source>This part of Cordon is missing. Build or install Cordon again.</source>
        <translation>Falta esta parte de Cordon. Vuelva a compilar o instalar Cordon.</translation>
    </message>
    <message>
        <source>This version of macOS has no sandbox-exec.</source>
        <translation>Esta versión de macOS no tiene sandbox-exec.</translation>
    </message>
    <message>
        <source>Cordon has no sandbox for this operating system.</source>
        <translation>Cordon no tiene sandbox para este sistema operativo.</translation>
    </message>
    <message>
        <source>The command was ended, because its session had more than %1 processes and threads. The setting is sandbox.limits.processes.</source>
        <translation>Se terminó el comando porque su sesión tenía más de %1 procesos e hilos. El ajuste es sandbox.limits.processes.</translation>
    </message>
    <message>
        <source>Memory ran out, and the kernel ended the command.</source>
        <translation>Se agotó la memoria y el núcleo terminó el comando.</translation>
    </message>
    <message>
        <source>Memory ran out while the command ran, and the kernel ended a process, which may have been one of the command&apos;s.</source>
        <translation>Se agotó la memoria mientras se ejecutaba el comando y el núcleo terminó un proceso, que pudo ser uno del comando.</translation>
    </message>
    <message>
        <source>Commands cannot be undone here, and a new protected file is only reported. %1</source>
        <translation>Aquí los comandos no se pueden deshacer, y de un archivo protegido nuevo solo se informa. %1</translation>
    </message>
    <message>
        <source>Only the Linux sandbox has a write gate.</source>
        <translation>Solo el sandbox de Linux tiene control de escritura.</translation>
    </message>
    <message>
        <source>That needs the write gate.</source>
        <translation>Para eso hace falta el control de escritura.</translation>
    </message>
    <message>
        <source>This command does not share the session&apos;s localhost and processes. %1</source>
        <translation>Este comando no comparte el localhost ni los procesos de la sesión. %1</translation>
    </message>
    <message>
        <source>The host&apos;s package caches do not show in the sandbox. %1</source>
        <translation>Las cachés de paquetes del host no se ven en el sandbox. %1</translation>
    </message>
    <message>
        <source>The write gate needs Landlock, on Linux 5.19 or newer.</source>
        <translation>El control de escritura necesita Landlock, en Linux 5.19 o posterior.</translation>
    </message>
    <message>
        <source>The write gate needs seccomp notification, which cannot be used here.</source>
        <translation>El control de escritura necesita las notificaciones de seccomp, que aquí no se pueden usar.</translation>
    </message>
    <message>
        <source>The write gate cannot look into the sandbox of a setuid bubblewrap.</source>
        <translation>El control de escritura no puede ver el interior del sandbox de un bubblewrap con setuid.</translation>
    </message>
    <message>
        <source>Earlier commands are still running under another version of Cordon, or in another container. See “cordon ps”.</source>
        <translation>Aún hay comandos anteriores en ejecución con otra versión de Cordon o en otro contenedor. Consulte «cordon ps».</translation>
    </message>
    <message>
        <source>The process that holds the shared namespaces does not answer.</source>
        <translation>El proceso que mantiene los espacios de nombres compartidos no responde.</translation>
    </message>
</context>
<context>
    <name>CacheCommand</name>
    <message>
        <source>HOME layer</source>
        <translation>capa de HOME</translation>
    </message>
    <message>
        <source>temporary folder</source>
        <translation>carpeta temporal</translation>
    </message>
    <message>
        <source>leftover</source>
        <translation>resto</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>en uso</translation>
    </message>
    <message>
        <source>to be pruned</source>
        <translation>se eliminará</translation>
    </message>
    <message>
        <source>The cache is empty.</source>
        <translation>La caché está vacía.</translation>
    </message>
    <message>
        <source>Removed:</source>
        <translation>Eliminado:</translation>
    </message>
    <message>
        <source>There is nothing to remove.</source>
        <translation>No hay nada que eliminar.</translation>
    </message>
    <message>
        <source>--all and --workspace go with reset only.</source>
        <translation>--all y --workspace solo se usan con reset.</translation>
    </message>
    <message>
        <source>This folder is no workspace. Give --workspace or --all.</source>
        <translation>Esta carpeta no es un espacio de trabajo. Indique --workspace o --all.</translation>
    </message>
    <message>
        <source>List, prune or reset what sandboxes keep in HOME and $TMPDIR.</source>
        <translation>Listar, limpiar o restablecer lo que los sandboxes guardan en HOME y $TMPDIR.</translation>
    </message>
    <message>
        <source>Reset every workspace&apos;s layer, and every temporary folder.</source>
        <translation>Restablecer la capa de cada espacio de trabajo y todas las carpetas temporales.</translation>
    </message>
</context>
<context>
    <name>Changes</name>
    <message>
        <source>%1 cannot be undone. %2</source>
        <translation>%1 no se puede deshacer. %2</translation>
    </message>
    <message>
        <source>already undone</source>
        <translation>ya deshecha</translation>
    </message>
    <message>
        <source>still running</source>
        <translation>aún en ejecución</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>interrumpida</translation>
    </message>
    <message numerus="yes">
        <source>%n earlier run(s), and:</source>
        <translation>
            <numerusform>%n ejecución anterior, y:</numerusform>
            <numerusform>%n ejecuciones anteriores, y:</numerusform>
        </translation>
    </message>
    <message>
        <source>Name one run, one session, or one run after --since.</source>
        <translation>Indique una ejecución, una sesión o una ejecución tras --since.</translation>
    </message>
    <message>
        <source>All the runs and edits of this session.</source>
        <translation>Todas las ejecuciones y ediciones de esta sesión.</translation>
    </message>
    <message>
        <source>This run, and the later ones of its session.</source>
        <translation>Esta ejecución y las posteriores de su sesión.</translation>
    </message>
    <message>
        <source>There are no changes to show.</source>
        <translation>No hay cambios que mostrar.</translation>
    </message>
    <message>
        <source>Show which files a run or a session changed.</source>
        <translation>Mostrar qué archivos cambió una ejecución o una sesión.</translation>
    </message>
    <message>
        <source>Show the changed lines too.</source>
        <translation>Mostrar también las líneas modificadas.</translation>
    </message>
    <message>
        <source>The agent that will read it. Secrets are then masked.</source>
        <translation>El agente que lo leerá. Los secretos se enmascaran.</translation>
    </message>
    <message>
        <source>%1 It is left as it is.</source>
        <translation>%1 Se deja como está.</translation>
    </message>
    <message>
        <source>This is what would change. Nothing has.</source>
        <translation>Esto es lo que cambiaría. No ha cambiado nada.</translation>
    </message>
    <message>
        <source>A path cannot be empty.</source>
        <translation>Una ruta no puede estar vacía.</translation>
    </message>
    <message>
        <source>Expected “forget PATH”, with no option but --json.</source>
        <translation>Se esperaba «forget PATH», sin más opción que --json.</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n saved copy(s).</source>
        <translation>
            <numerusform>Se eliminó %n copia guardada.</numerusform>
            <numerusform>Se eliminaron %n copias guardadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undone. “cordon redo” takes this back.</source>
        <translation>Deshecho. «cordon redo» lo revierte.</translation>
    </message>
    <message>
        <source>The undo is taken back.</source>
        <translation>Se revirtió lo deshecho.</translation>
    </message>
    <message>
        <source>Show what would change, and change nothing.</source>
        <translation>Mostrar lo que cambiaría, sin cambiar nada.</translation>
    </message>
    <message>
        <source>Go on where somebody else has written since. Their version is saved.</source>
        <translation>Continuar aunque otro haya escrito después. Su versión se guarda.</translation>
    </message>
    <message>
        <source>Put back only this file or folder. It may be repeated.</source>
        <translation>Restaurar solo este archivo o carpeta. Se puede repetir.</translation>
    </message>
    <message>
        <source>Put back the files that a run or a session changed.</source>
        <translation>Restaurar los archivos que cambió una ejecución o una sesión.</translation>
    </message>
    <message>
        <source>Take back the latest undo.</source>
        <translation>Revertir lo último que se deshizo.</translation>
    </message>
    <message>
        <source>The disk is full, so Cordon gave up its oldest saved copies. Those runs can no longer be undone.</source>
        <translation>El disco está lleno, así que Cordon eliminó sus copias más antiguas. Esas ejecuciones ya no se pueden deshacer.</translation>
    </message>
    <message>
        <source>Cannot keep a copy for undoing: %1</source>
        <translation>No se puede guardar una copia para deshacer: %1</translation>
    </message>
    <message>
        <source>This command deleted or overwrote work that git does not hold: %1. If that was not intended, tell the user that “cordon undo %2” brings it back.</source>
        <translation>Este comando eliminó o sobrescribió trabajo que git no tiene: %1. Si no era la intención, diga al usuario que «cordon undo %2» lo recupera.</translation>
    </message>
    <message>
        <source>moved here from %1</source>
        <translation>movido aquí desde %1</translation>
    </message>
    <message>
        <source>moved to %1</source>
        <translation>movido a %1</translation>
    </message>
    <message>
        <source>The content cannot be read, or has changed meanwhile.</source>
        <translation>El contenido no se puede leer o ha cambiado entretanto.</translation>
    </message>
    <message>
        <source>A newer version of Cordon stored the changes of run %1.</source>
        <translation>Una versión más reciente de Cordon guardó los cambios de la ejecución %1.</translation>
    </message>
    <message>
        <source>The stored changes of run %1 are damaged.</source>
        <translation>Los cambios guardados de la ejecución %1 están dañados.</translation>
    </message>
    <message>
        <source>The disk has no room for a copy.</source>
        <translation>El disco no tiene espacio para una copia.</translation>
    </message>
    <message>
        <source>A copy would not fit into the %1 GiB that undo.maxGigabytes allows.</source>
        <translation>Una copia no cabría en los %1 GiB que permite undo.maxGigabytes.</translation>
    </message>
    <message>
        <source>Some changes of run %1 could not be saved.</source>
        <translation>No se pudieron guardar algunos cambios de la ejecución %1.</translation>
    </message>
    <message numerus="yes">
        <source>The disk is full, so %n deleted file(s) were not kept, and undo cannot bring them back. The first is %1.</source>
        <translation>
            <numerusform>El disco está lleno, así que no se guardó %n archivo eliminado, y deshacer no puede recuperarlo. Es %1.</numerusform>
            <numerusform>El disco está lleno, así que no se guardaron %n archivos eliminados, y deshacer no puede recuperarlos. El primero es %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) could not be saved, and cannot be undone. The first is to %1.</source>
        <translation>
            <numerusform>%n cambio no se pudo guardar y no se puede deshacer. Afecta a %1.</numerusform>
            <numerusform>%n cambios no se pudieron guardar y no se pueden deshacer. El primero afecta a %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No copy of its old content was kept.</source>
        <translation>No se guardó una copia de su contenido anterior.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) cannot be put back, because no copy was kept.</source>
        <translation>
            <numerusform>%n archivo no se puede restaurar porque no se guardó una copia.</numerusform>
            <numerusform>%n archivos no se pueden restaurar porque no se guardó una copia.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is a build folder, which undo leaves as it is. It had %n change(s).</source>
        <translation>
            <numerusform>%1 es una carpeta de compilación, que deshacer deja como está. Tuvo %n cambio.</numerusform>
            <numerusform>%1 es una carpeta de compilación, que deshacer deja como está. Tuvo %n cambios.</numerusform>
        </translation>
    </message>
    <message>
        <source>The store no longer holds the oldest changes of this session.</source>
        <translation>El almacén ya no contiene los cambios más antiguos de esta sesión.</translation>
    </message>
    <message>
        <source>These changes cannot be read, and may hold another copy. Delete the folder to be sure.</source>
        <translation>Estos cambios no se pueden leer y podrían contener otra copia. Elimine la carpeta para asegurarse.</translation>
    </message>
    <message>
        <source>It would name an object that git has removed since, so git&apos;s own files cannot be put back.</source>
        <translation>Apuntaría a un objeto que git ya eliminó, así que los archivos propios de git no se pueden restaurar.</translation>
    </message>
    <message numerus="yes">
        <source>Git&apos;s own files in %1: %n changed.</source>
        <translation>
            <numerusform>Archivos propios de git en %1: %n modificado.</numerusform>
            <numerusform>Archivos propios de git en %1: %n modificados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Commit %1: %2</source>
        <translation>Commit %1: %2</translation>
    </message>
    <message>
        <source>%1 is new, at %2.</source>
        <translation>%1 se crea, en %2.</translation>
    </message>
    <message>
        <source>%1 is deleted. It was at %2.</source>
        <translation>%1 se elimina. Estaba en %2.</translation>
    </message>
    <message>
        <source>%1 moves from %2 to %3.</source>
        <translation>%1 pasa de %2 a %3.</translation>
    </message>
    <message>
        <source>Settings and hooks: %1</source>
        <translation>Ajustes y hooks: %1</translation>
    </message>
    <message>
        <source>No changes are stored for run “%1”. It changed no file, ran outside the sandbox, or is too old.</source>
        <translation>No hay cambios guardados de la ejecución «%1». No cambió ningún archivo, se ejecutó fuera del sandbox o es demasiado antigua.</translation>
    </message>
    <message>
        <source>It cannot be read.</source>
        <translation>No se puede leer.</translation>
    </message>
    <message>
        <source>It is new, in a folder that would be deleted.</source>
        <translation>Es nuevo y está en una carpeta que se eliminaría.</translation>
    </message>
    <message>
        <source>This folder has been removed or replaced.</source>
        <translation>Esta carpeta se ha eliminado o reemplazado.</translation>
    </message>
    <message>
        <source>Cannot write this: %1</source>
        <translation>No se puede escribir: %1</translation>
    </message>
    <message>
        <source>There is no room to keep a copy of it.</source>
        <translation>No hay espacio para guardar una copia.</translation>
    </message>
    <message>
        <source>Nothing is lost: “cordon redo” finishes the redo, and “cordon undo” takes it back.</source>
        <translation>No se ha perdido nada: «cordon redo» termina de rehacer y «cordon undo» lo revierte.</translation>
    </message>
    <message>
        <source>Nothing is lost: “cordon undo” finishes the undo, and “cordon redo” takes it back.</source>
        <translation>No se ha perdido nada: «cordon undo» termina de deshacer y «cordon redo» lo revierte.</translation>
    </message>
    <message>
        <source>An earlier step was interrupted. %1</source>
        <translation>Un paso anterior se interrumpió. %1</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>No hay nada que deshacer.</translation>
    </message>
    <message>
        <source>%1 is itself an undo or a redo. “cordon redo” takes back the latest undo.</source>
        <translation>%1 es a su vez un paso de deshacer o rehacer. «cordon redo» revierte lo último que se deshizo.</translation>
    </message>
    <message>
        <source>Run %1 is undone already.</source>
        <translation>La ejecución %1 ya está deshecha.</translation>
    </message>
    <message>
        <source>Nothing was changed, because some of it cannot be put back.</source>
        <translation>No se cambió nada porque una parte no se puede restaurar.</translation>
    </message>
    <message>
        <source>Nothing was changed. With --force it goes on, and what finds no room is lost.</source>
        <translation>No se cambió nada. Con --force continúa, y lo que no quepa se pierde.</translation>
    </message>
    <message>
        <source>Nothing was changed, because later work would be lost or something cannot be put back. With --force it goes on, and saves what it replaces.</source>
        <translation>No se cambió nada porque se perdería trabajo posterior o algo no se puede restaurar. Con --force continúa y guarda lo que reemplaza.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>No se cambió nada.</translation>
    </message>
    <message>
        <source>All was put back but for the files that somebody wrote meanwhile.</source>
        <translation>Se restauró todo salvo los archivos que alguien escribió entretanto.</translation>
    </message>
    <message>
        <source>There is no undo to take back.</source>
        <translation>No hay nada que rehacer.</translation>
    </message>
    <message>
        <source>Another process has it open for writing. Stop that process first.</source>
        <translation>Otro proceso lo tiene abierto para escribir. Detenga primero ese proceso.</translation>
    </message>
    <message>
        <source>It holds later changes to a database.</source>
        <translation>Contiene cambios posteriores de una base de datos.</translation>
    </message>
    <message>
        <source>Its saved copy is damaged.</source>
        <translation>Su copia guardada está dañada.</translation>
    </message>
    <message>
        <source>It has changed meanwhile.</source>
        <translation>Cambió entretanto.</translation>
    </message>
    <message>
        <source>Commands on the host, and effects through the network, cannot be undone.</source>
        <translation>Los comandos en el equipo y los efectos a través de la red no se pueden deshacer.</translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>Allowed: it would run without a question.</source>
        <translation>Permitido: se ejecutaría sin preguntar.</translation>
    </message>
    <message>
        <source>Denied: no part of it would run.</source>
        <translation>Denegado: no se ejecutaría ninguna de sus partes.</translation>
    </message>
    <message>
        <source>Undecided: the judge would be consulted, and you if it is unsure.</source>
        <translation>Sin decidir: se consultaría al revisor y, si tuviera dudas, a usted.</translation>
    </message>
    <message>
        <source>Undecided: you would be asked.</source>
        <translation>Sin decidir: se le preguntaría a usted.</translation>
    </message>
    <message>
        <source>allow: %1</source>
        <translation>permitir: %1</translation>
    </message>
    <message>
        <source>ask: %1</source>
        <translation>preguntar: %1</translation>
    </message>
    <message>
        <source>deny: %1</source>
        <translation>denegar: %1</translation>
    </message>
    <message>
        <source>The rule is in %1.</source>
        <translation>La regla está en %1.</translation>
    </message>
    <message>
        <source>Show what review would decide about a command, without running it.</source>
        <translation>Mostrar qué decidiría la revisión sobre un comando, sin ejecutarlo.</translation>
    </message>
    <message>
        <source>The shell text to review.</source>
        <translation>El texto de shell que se revisará.</translation>
    </message>
    <message>
        <source>Review it with this variable set.</source>
        <translation>Revisarlo con esta variable definida.</translation>
    </message>
    <message>
        <source>It would run on the host, with no sandbox.</source>
        <translation>Se ejecutaría en el equipo, sin sandbox.</translation>
    </message>
    <message>
        <source>The rule is in the starter group “%1”.</source>
        <translation>La regla está en el grupo inicial «%1».</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Print JSON.</source>
        <translation>Mostrar la salida en JSON.</translation>
    </message>
    <message>
        <source>Use this workspace instead of the current repository.</source>
        <translation>Usar este espacio de trabajo en lugar del repositorio actual.</translation>
    </message>
    <message>
        <source>Apply this settings file over the user&apos;s and the project&apos;s.</source>
        <translation>Aplicar este archivo de configuración por encima de los del usuario y del proyecto.</translation>
    </message>
    <message>
        <source>Cordon reviews, sandboxes and audits the shell commands of coding agents.</source>
        <translation>Cordon revisa, aísla y audita los comandos de shell de los agentes de programación.</translation>
    </message>
    <message>
        <source>Open the control center.</source>
        <translation>Abrir el centro de control.</translation>
    </message>
    <message>
        <source>Add --help to a command to see its options.</source>
        <translation>Añada --help a un comando para ver sus opciones.</translation>
    </message>
    <message>
        <source>There is no command “%1”. See “cordon --help”.</source>
        <translation>No existe el comando «%1». Consulte «cordon --help».</translation>
    </message>
    <message>
        <source>The doctor takes only options.</source>
        <translation>El diagnóstico solo admite opciones.</translation>
    </message>
    <message>
        <source>Try the sandbox, and name each problem with its fix.</source>
        <translation>Probar el sandbox e indicar cada problema con su solución.</translation>
    </message>
    <message>
        <source>Name one of these: %1.</source>
        <translation>Indique uno de estos: %1.</translation>
    </message>
    <message>
        <source>Print shell completion, the man page or the settings&apos; JSON Schema.</source>
        <translation>Mostrar el autocompletado del shell, la página de manual o el JSON Schema de la configuración.</translation>
    </message>
    <message>
        <source>Cannot write the output: %1</source>
        <translation>No se puede escribir la salida: %1</translation>
    </message>
    <message>
        <source>Cannot write the report: %1</source>
        <translation>No se puede escribir el informe: %1</translation>
    </message>
    <message>
        <source>The report was not written, because its folder was replaced by a link.</source>
        <translation>No se escribió el informe porque su carpeta se reemplazó por un enlace.</translation>
    </message>
    <message>
        <source>Write the outcome and the violations to this file, as JSON.</source>
        <translation>Escribir el resultado y los bloqueos en este archivo, en JSON.</translation>
    </message>
    <message>
        <source>Review a command, and run it in the sandbox.</source>
        <translation>Revisar un comando y ejecutarlo en el sandbox.</translation>
    </message>
    <message>
        <source>Cannot start the control center: %1</source>
        <translation>No se puede iniciar el centro de control: %1</translation>
    </message>
    <message>
        <source>See “cordon %1 --help”.</source>
        <translation>Consulte «cordon %1 --help».</translation>
    </message>
    <message>
        <source>The text for bash -c.</source>
        <translation>El texto para bash -c.</translation>
    </message>
    <message>
        <source>Make this folder part of the workspace. May be repeated.</source>
        <translation>Incluir esta carpeta en el espacio de trabajo. Se puede repetir.</translation>
    </message>
    <message>
        <source>Start the command in this folder.</source>
        <translation>Iniciar el comando en esta carpeta.</translation>
    </message>
    <message>
        <source>The session, whose first command pins its workspace.</source>
        <translation>La sesión, cuyo primer comando fija su espacio de trabajo.</translation>
    </message>
    <message>
        <source>The agent that asks. No question is then put on this terminal.</source>
        <translation>El agente que lo solicita. En ese caso no se pregunta nada en esta terminal.</translation>
    </message>
    <message>
        <source>Set a variable, which is reviewed as an assignment. May be repeated.</source>
        <translation>Definir una variable, que se revisa como una asignación. Se puede repetir.</translation>
    </message>
    <message>
        <source>Stop the command after this long.</source>
        <translation>Detener el comando pasado este tiempo.</translation>
    </message>
    <message>
        <source>Ask a person to let the command run outside the sandbox.</source>
        <translation>Pedir a una persona que permita ejecutar el comando fuera del sandbox.</translation>
    </message>
    <message>
        <source>Give one command: either -c TEXT, or -- PROGRAM ARG…</source>
        <translation>Indique un solo comando: -c TEXT o bien -- PROGRAM ARG…</translation>
    </message>
    <message>
        <source>--env takes NAME=VALUE, not “%1”.</source>
        <translation>--env espera NAME=VALUE, no «%1».</translation>
    </message>
    <message>
        <source>--timeout takes a number of seconds above 0, up to %1.</source>
        <translation>--timeout espera un número de segundos mayor que 0, hasta %1.</translation>
    </message>
    <message>
        <source>The current folder no longer exists, or its name is not UTF-8.</source>
        <translation>La carpeta actual ya no existe, o su nombre no está en UTF-8.</translation>
    </message>
    <message numerus="yes">
        <source>%n more finding(s): see “cordon audit list --event violation”.</source>
        <translation>
            <numerusform>%n hallazgo más: consulte «cordon audit list --event violation».</numerusform>
            <numerusform>%n hallazgos más: consulte «cordon audit list --event violation».</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CommandsPage</name>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>Modelo revisor</translation>
    </message>
    <message>
        <source>Judge&apos;s prompt</source>
        <translation>Prompt del revisor</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Probar</translation>
    </message>
</context>
<context>
    <name>Config</name>
    <message>
        <source>There is no preset “%1”. The presets are: %2.</source>
        <translation>No existe el perfil «%1». Los perfiles son: %2.</translation>
    </message>
    <message>
        <source>Other settings make it “%1” here. See “cordon config show”.</source>
        <translation>Otros ajustes hacen que aquí sea «%1». Consulte «cordon config show».</translation>
    </message>
    <message>
        <source>Your preset is “%1”. %2</source>
        <translation>Su perfil es «%1». %2</translation>
    </message>
    <message>
        <source>Exclusions have no effect while sandbox.allowUnsandboxedCommands is false.</source>
        <translation>Las exclusiones no tienen efecto mientras sandbox.allowUnsandboxedCommands sea false.</translation>
    </message>
    <message>
        <source>There is nothing to add to %1.</source>
        <translation>No hay nada que añadir a %1.</translation>
    </message>
    <message>
        <source>Changes to %1, which applies in every workspace:</source>
        <translation>Cambios en %1, que se aplica en todos los espacios de trabajo:</translation>
    </message>
    <message>
        <source>Not carried over:</source>
        <translation>No se importa:</translation>
    </message>
    <message>
        <source>Imported. Your preset is “%1”.</source>
        <translation>Importación terminada. Su perfil es «%1».</translation>
    </message>
    <message>
        <source>Nothing was changed. To apply this without a question, add --yes.</source>
        <translation>No se cambió nada. Para aplicarlo sin confirmación, añada --yes.</translation>
    </message>
    <message>
        <source>Show the settings in force, or change yours.</source>
        <translation>Mostrar la configuración vigente o cambiar la propia.</translation>
    </message>
    <message>
        <source>default</source>
        <translation>predeterminado</translation>
    </message>
    <message>
        <source>%1 (locked)</source>
        <translation>%1 (bloqueado)</translation>
    </message>
    <message>
        <source>Preset: %1</source>
        <translation>Perfil: %1</translation>
    </message>
    <message>
        <source>Warnings:</source>
        <translation>Advertencias:</translation>
    </message>
    <message>
        <source>“%1” is among the commands that run outside the sandbox, in %2.</source>
        <translation>«%1» figura entre los comandos que se ejecutan fuera del sandbox, en %2.</translation>
    </message>
    <message>
        <source>Your settings do not hold that. “cordon config show” names the file of each value.</source>
        <translation>Sus ajustes no contienen eso. «cordon config show» indica el archivo de cada valor.</translation>
    </message>
    <message>
        <source>Other settings decide %1 here. See “cordon config show”.</source>
        <translation>Otros ajustes deciden %1 aquí. Vea «cordon config show».</translation>
    </message>
    <message>
        <source>Changed %1 in %2.</source>
        <translation>Se cambió %1 en %2.</translation>
    </message>
    <message>
        <source>%1 is like that already in %2.</source>
        <translation>%1 ya está así en %2.</translation>
    </message>
    <message>
        <source>Expected “show”, “set KEY VALUE”, “add KEY VALUE”, “remove KEY [VALUE]”, “preset NAME”, “exclude PATTERN”, “starter” or “import FILE”. Quote a pattern that holds spaces.</source>
        <translation>Se esperaba «show», «set CLAVE VALOR», «add CLAVE VALOR», «remove CLAVE [VALOR]», «preset NOMBRE», «exclude PATRÓN», «starter» o «import ARCHIVO». Ponga entre comillas un patrón con espacios.</translation>
    </message>
    <message>
        <source>Apply the changes without asking.</source>
        <translation>Aplicar los cambios sin preguntar.</translation>
    </message>
    <message>
        <source>Review is on, because changes cannot be undone here and guard.off_needs_undo is set.</source>
        <translation>La revisión está activa, porque aquí no se pueden deshacer los cambios y guard.off_needs_undo está activado.</translation>
    </message>
    <message>
        <source>Danger: %1</source>
        <translation>Peligro: %1</translation>
    </message>
    <message>
        <source>There is no group “%1”. The groups are: %2.</source>
        <translation>No existe el grupo «%1». Los grupos son: %2.</translation>
    </message>
    <message>
        <source>“cordon config starter GROUP” lists a group&apos;s rules, and “cordon config add|remove guard.starter_rules GROUP” switches it.</source>
        <translation>«cordon config starter GRUPO» muestra las reglas de un grupo, y «cordon config add|remove guard.starter_rules GRUPO» lo activa o desactiva.</translation>
    </message>
    <message>
        <source>Newly allowed:</source>
        <translation>Se permitirá:</translation>
    </message>
    <message>
        <source>Newly asked about:</source>
        <translation>Se preguntará por:</translation>
    </message>
    <message>
        <source>The starter rules are switched on. Your preset is still “%1”.</source>
        <translation>Las reglas iniciales están activadas. Su perfil sigue siendo «%1».</translation>
    </message>
    <message>
        <source>Accept a change that gives protection away.</source>
        <translation>Aceptar un cambio que renuncia a protección.</translation>
    </message>
    <message>
        <source>%1 To do it anyway, add --accept-danger.</source>
        <translation>%1 Para hacerlo de todos modos, añada --accept-danger.</translation>
    </message>
</context>
<context>
    <name>Context</name>
    <message>
        <source>%1 points into the workspace, where commands could change Cordon&apos;s own files. Unset it, or point it elsewhere.</source>
        <translation>%1 apunta al interior del espacio de trabajo, donde los comandos podrían modificar los archivos del propio Cordon. Elimine la variable o haga que apunte a otro lugar.</translation>
    </message>
    <message>
        <source>The built-in starter list applies, because your settings could not be created. %1</source>
        <translation>Se aplica la lista inicial integrada porque no se pudo crear su configuración. %1</translation>
    </message>
    <message>
        <source>You start in the preset “protected”, because changes cannot be undone on this system: commands run in the sandbox, and you decide on those that no rule covers. To be asked less, run “cordon config preset isolated”.</source>
        <translation>Empieza con el perfil «protected», porque en este sistema no se pueden deshacer los cambios: los comandos se ejecutan en el sandbox, y usted decide sobre los que ninguna regla cubre. Para que se le pregunte menos, ejecute «cordon config preset isolated».</translation>
    </message>
    <message>
        <source>You start in the preset “isolated”: commands run in the sandbox with no question, and “cordon undo” takes back their changes. Publishing, deploying and changing databases still ask. To decide on every command that no rule covers, run “cordon config preset protected”.</source>
        <translation>Empieza con el perfil «isolated»: los comandos se ejecutan en el sandbox sin preguntar, y «cordon undo» deshace sus cambios. Publicar, desplegar y cambiar bases de datos siguen preguntando. Para decidir sobre cada comando que ninguna regla cubra, ejecute «cordon config preset protected».</translation>
    </message>
</context>
<context>
    <name>CredentialSurvey</name>
    <message>
        <source>“%1” is not installed, or lies where commands can write.</source>
        <translation>«%1» no está instalado o está donde los comandos pueden escribir.</translation>
    </message>
    <message>
        <source>Install it outside the workspace and /tmp.</source>
        <translation>Instálelo fuera del espacio de trabajo y de /tmp.</translation>
    </message>
    <message>
        <source>Git over ssh</source>
        <translation>Git por ssh</translation>
    </message>
    <message>
        <source>ssh key</source>
        <translation>Clave ssh</translation>
    </message>
    <message>
        <source>ssh agent</source>
        <translation>Agente de ssh</translation>
    </message>
    <message>
        <source>SSH_AUTH_SOCK names a socket that is gone.</source>
        <translation>SSH_AUTH_SOCK nombra un socket que ya no existe.</translation>
    </message>
    <message>
        <source>Start ssh-agent again, and then the coding agent.</source>
        <translation>Inicie de nuevo ssh-agent y después el agente de programación.</translation>
    </message>
    <message>
        <source>Signing commits and tags</source>
        <translation>Firmar commits y etiquetas</translation>
    </message>
    <message>
        <source>GnuPG key</source>
        <translation>Clave de GnuPG</translation>
    </message>
    <message>
        <source>ssh signing key</source>
        <translation>Clave de firma ssh</translation>
    </message>
    <message>
        <source>The key is missing, or lies where commands can write.</source>
        <translation>Falta la clave o está donde los comandos pueden escribir.</translation>
    </message>
    <message>
        <source>Correct user.signingKey in your git configuration.</source>
        <translation>Corrija user.signingKey en su configuración de git.</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Registry login</source>
        <translation>Acceso a un registro</translation>
    </message>
    <message>
        <source>gh login</source>
        <translation>Acceso de gh</translation>
    </message>
    <message>
        <source>git login</source>
        <translation>Acceso de git</translation>
    </message>
    <message>
        <source>Git over HTTPS</source>
        <translation>Git por HTTPS</translation>
    </message>
    <message>
        <source>It is not set here.</source>
        <translation>No está definida aquí.</translation>
    </message>
    <message>
        <source>Its server is not known.</source>
        <translation>No se conoce su servidor.</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>Credenciales</translation>
    </message>
    <message>
        <source>%1 (%2) cannot be lent. %3</source>
        <translation>%1 (%2) no se puede prestar. %3</translation>
    </message>
    <message numerus="yes">
        <source>Cordon can lend %n credential(s) without showing any.</source>
        <translation>
            <numerusform>Cordon puede prestar %n credencial sin mostrarla.</numerusform>
            <numerusform>Cordon puede prestar %n credenciales sin mostrar ninguna.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Credentials</name>
    <message>
        <source>The command ended before anyone answered.</source>
        <translation>El comando terminó antes de que nadie respondiera.</translation>
    </message>
    <message>
        <source>The use of the credential could not be audited: %1</source>
        <translation>No se pudo auditar el uso de la credencial: %1</translation>
    </message>
    <message>
        <source>A server could read the path “%1” in more than one way.</source>
        <translation>Un servidor podría interpretar la ruta «%1» de más de una manera.</translation>
    </message>
    <message>
        <source>Too many other questions about credentials are open.</source>
        <translation>Hay demasiadas preguntas abiertas sobre credenciales.</translation>
    </message>
    <message>
        <source>This is irreversible.</source>
        <translation>Esto es irreversible.</translation>
    </message>
    <message>
        <source>A yes also lets it connect to %1 for this.</source>
        <translation>Un sí también le permite conectarse a %1 para esto.</translation>
    </message>
    <message>
        <source>Blocked: acting as you. %1</source>
        <translation>Bloqueado: actuar en su nombre. %1</translation>
    </message>
    <message>
        <source>None of your git credential helpers has a login for %1.</source>
        <translation>Ninguno de sus asistentes de credenciales de git tiene un acceso para %1.</translation>
    </message>
    <message>
        <source>Set the variable where the agent starts.</source>
        <translation>Defina la variable donde se inicia el agente.</translation>
    </message>
    <message>
        <source>%1 does not say which server the credential %2 is for. To lend it, put %2=HOST under sandbox.credentials.variables in your Cordon settings.</source>
        <translation>%1 no indica para qué servidor es la credencial %2. Para prestarla, ponga %2=HOST en sandbox.credentials.variables en sus ajustes de Cordon.</translation>
    </message>
    <message>
        <source>Likely missing: a credential for %1</source>
        <translation>Probablemente falta: una credencial para %1</translation>
    </message>
    <message>
        <source>Cordon lends what the credential helpers in your own git settings have. Outside the sandbox, choose one with “git config --global credential.helper” and fetch once.</source>
        <translation>Cordon presta lo que tienen los asistentes de credenciales de sus propios ajustes de git. Fuera del sandbox, elija uno con «git config --global credential.helper» y haga un fetch.</translation>
    </message>
    <message>
        <source>Run “gh auth login” outside the sandbox, and Cordon lends that login.</source>
        <translation>Ejecute «gh auth login» fuera del sandbox y Cordon prestará ese acceso.</translation>
    </message>
    <message>
        <source>Sign in outside the sandbox, so that the tool&apos;s settings in your HOME hold the token. For a token in a variable, put NAME=HOST under sandbox.credentials.variables in your Cordon settings.</source>
        <translation>Inicie sesión fuera del sandbox, para que los ajustes de la herramienta en su HOME contengan el token. Para un token en una variable, ponga NAME=HOST en sandbox.credentials.variables en sus ajustes de Cordon.</translation>
    </message>
    <message>
        <source>Cordon cannot tell what this request would do, so it gets no credential.</source>
        <translation>Cordon no puede saber qué haría esta petición, así que no recibe ninguna credencial.</translation>
    </message>
    <message>
        <source>Send %1 to %2.</source>
        <translation>Enviar %1 a %2.</translation>
    </message>
    <message>
        <source>Upload large files to %1.</source>
        <translation>Subir archivos grandes a %1.</translation>
    </message>
    <message>
        <source>Query %1 with GraphQL.</source>
        <translation>Consultar %1 con GraphQL.</translation>
    </message>
    <message>
        <source>Run the GraphQL mutation %1 on %2.</source>
        <translation>Ejecutar la mutación de GraphQL %1 en %2.</translation>
    </message>
    <message>
        <source>A mutation cannot be held to one repository.</source>
        <translation>Una mutación no se puede limitar a un repositorio.</translation>
    </message>
    <message>
        <source>Read %1.</source>
        <translation>Leer %1.</translation>
    </message>
    <message>
        <source>It publishes or changes a package.</source>
        <translation>Publica o modifica un paquete.</translation>
    </message>
    <message>
        <source>gh has no token for %1. Run “gh auth login” outside the sandbox.</source>
        <translation>gh no tiene un token para %1. Ejecute «gh auth login» fuera del sandbox.</translation>
    </message>
    <message>
        <source>The credential is no longer there.</source>
        <translation>La credencial ya no está ahí.</translation>
    </message>
    <message>
        <source>A credential there comes from a variable that is not set.</source>
        <translation>Una de sus credenciales procede de una variable que no está definida.</translation>
    </message>
    <message>
        <source>No credential is lent over HTTPS. %1</source>
        <translation>No se presta ninguna credencial por HTTPS. %1</translation>
    </message>
    <message>
        <source>A program made no secure connection to Cordon, which lends a credential for %1: %2</source>
        <translation>Un programa no estableció una conexión segura con Cordon, que presta una credencial para %1: %2</translation>
    </message>
    <message>
        <source>It has to trust the authorities in the file that $SSL_CERT_FILE names.</source>
        <translation>Debe confiar en las autoridades del archivo que indica $SSL_CERT_FILE.</translation>
    </message>
    <message>
        <source>The value of %1 holds a control character.</source>
        <translation>El valor de %1 contiene un carácter de control.</translation>
    </message>
    <message>
        <source>The server did not accept the credential from %1. Sign in again outside the sandbox.</source>
        <translation>El servidor no aceptó la credencial de %1. Vuelva a iniciar sesión fuera del sandbox.</translation>
    </message>
    <message>
        <source>The server compressed its reply although it was asked not to, so Cordon could not check it for the credential.</source>
        <translation>El servidor comprimió su respuesta aunque se le pidió que no lo hiciera, así que Cordon no pudo comprobar si contiene la credencial.</translation>
    </message>
    <message>
        <source>Lending a credential for %1 failed.</source>
        <translation>No se pudo prestar una credencial para %1.</translation>
    </message>
    <message>
        <source>This query cannot be held to one repository: it can read all that you can.</source>
        <translation>Esta consulta no se puede limitar a un repositorio: puede leer todo lo que usted puede.</translation>
    </message>
</context>
<context>
    <name>Danger</name>
    <message>
        <source>This removes the sandbox: commands run on the host.</source>
        <translation>Esto quita el sandbox: los comandos se ejecutan directamente en el equipo.</translation>
    </message>
    <message>
        <source>“%1” is a danger preset. %2</source>
        <translation>«%1» es un perfil peligroso. %2</translation>
    </message>
    <message>
        <source>“%1” allows every command.</source>
        <translation>«%1» permite todos los comandos.</translation>
    </message>
    <message>
        <source>“%1” takes every command out of the sandbox.</source>
        <translation>«%1» saca todos los comandos del sandbox.</translation>
    </message>
    <message>
        <source>“%1” runs on the host, and nobody reviews it.</source>
        <translation>«%1» se ejecuta fuera del sandbox, y nadie lo revisa.</translation>
    </message>
    <message>
        <source>When the sandbox cannot start, commands run on the host, and nobody reviews them.</source>
        <translation>Cuando el sandbox no puede iniciarse, los comandos se ejecutan fuera de él, y nadie los revisa.</translation>
    </message>
    <message>
        <source>Commands can read your whole home folder, except the secrets that Cordon knows.</source>
        <translation>Los comandos pueden leer toda su carpeta personal, salvo los secretos que Cordon conoce.</translation>
    </message>
    <message>
        <source>“%1” lets commands read your whole home folder.</source>
        <translation>«%1» deja que los comandos lean toda su carpeta personal.</translation>
    </message>
    <message>
        <source>“%1” lets commands change your whole home folder.</source>
        <translation>«%1» deja que los comandos cambien toda su carpeta personal.</translation>
    </message>
    <message>
        <source>“%1” holds credentials or private data, which commands could read.</source>
        <translation>«%1» contiene credenciales o datos privados, que los comandos podrían leer.</translation>
    </message>
    <message>
        <source>“%1” lets commands send your files to every host.</source>
        <translation>«%1» deja que los comandos envíen sus archivos a cualquier host.</translation>
    </message>
    <message>
        <source>Commands can reach every socket, and some start programs outside the sandbox.</source>
        <translation>Los comandos alcanzan todos los sockets, y algunos inician programas fuera del sandbox.</translation>
    </message>
    <message>
        <source>“%1” opens a container daemon, which gives commands the whole machine.</source>
        <translation>«%1» abre un demonio de contenedores, que da a los comandos toda la máquina.</translation>
    </message>
    <message>
        <source>“%1” lets commands use your keys.</source>
        <translation>«%1» deja que los comandos usen sus claves.</translation>
    </message>
    <message>
        <source>Every command gets the credential in %1.</source>
        <translation>Todos los comandos reciben la credencial de %1.</translation>
    </message>
    <message>
        <source>With “%1” in %2, commands can act as you there.</source>
        <translation>Con «%1» en %2, los comandos pueden actuar allí en su nombre.</translation>
    </message>
    <message>
        <source>This needs your confirmation.</source>
        <translation>Esto necesita su confirmación.</translation>
    </message>
</context>
<context>
    <name>Doctor</name>
    <message>
        <source>Its hook is active.</source>
        <translation>Su hook está activo.</translation>
    </message>
    <message>
        <source>It is not connected, so its commands do not go through Cordon.</source>
        <translation>No está conectado, así que sus comandos no pasan por Cordon.</translation>
    </message>
    <message>
        <source>Connect it. You will see the changes first.</source>
        <translation>Conéctelo. Antes podrá ver los cambios.</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>Agentes</translation>
    </message>
    <message>
        <source>None of the agents that Cordon can connect was found.</source>
        <translation>No se encontró ninguno de los agentes que Cordon puede conectar.</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Correcto</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Advertencia</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problema</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Sandbox</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Configuración</translation>
    </message>
    <message>
        <source>Protection</source>
        <translation>Protección</translation>
    </message>
    <message>
        <source>No command runs until the sandbox works, because sandbox.allowUnsandboxedCommands is false.</source>
        <translation>No se ejecutará ningún comando hasta que el sandbox funcione, porque sandbox.allowUnsandboxedCommands es false.</translation>
    </message>
    <message>
        <source>Commands are refused until the sandbox works. You can still approve single runs with --unsandboxed.</source>
        <translation>Los comandos se rechazarán hasta que el sandbox funcione. Aun así, puede aprobar ejecuciones concretas con --unsandboxed.</translation>
    </message>
    <message>
        <source>If this system can have no sandbox, the preset “approval” runs commands on the host after review.</source>
        <translation>Si este sistema no puede tener sandbox, el perfil «approval» ejecuta los comandos en el equipo tras revisarlos.</translation>
    </message>
    <message>
        <source>Commands run without a sandbox until it works, because sandbox.failIfUnavailable is false.</source>
        <translation>Los comandos se ejecutarán sin sandbox hasta que funcione, porque sandbox.failIfUnavailable es false.</translation>
    </message>
    <message>
        <source>Correct this first: no command runs until the settings load.</source>
        <translation>Corrija esto primero: no se ejecutará ningún comando hasta que se cargue la configuración.</translation>
    </message>
    <message>
        <source>The settings load.</source>
        <translation>La configuración se carga correctamente.</translation>
    </message>
    <message numerus="yes">
        <source>The settings have %n more warning(s).</source>
        <translation>
            <numerusform>La configuración tiene %n advertencia más.</numerusform>
            <numerusform>La configuración tiene %n advertencias más.</numerusform>
        </translation>
    </message>
    <message>
        <source>List them all.</source>
        <translation>Consulte la lista completa.</translation>
    </message>
    <message>
        <source>The preset is “%1”.</source>
        <translation>El perfil es «%1».</translation>
    </message>
    <message>
        <source>The sandbox is switched off: commands run on the host after review.</source>
        <translation>El sandbox está desactivado: los comandos se ejecutan en el equipo tras revisarlos.</translation>
    </message>
    <message>
        <source>The sandbox is switched off, and commands can run on the host without your having seen them.</source>
        <translation>El sandbox está desactivado, y los comandos pueden ejecutarse en el equipo sin que usted los haya visto.</translation>
    </message>
    <message>
        <source>Switch the sandbox on.</source>
        <translation>Active el sandbox.</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>Modelo revisor</translation>
    </message>
    <message>
        <source>Complete the settings under guard.judge. Until then, you are asked instead.</source>
        <translation>Complete los ajustes de guard.judge. Hasta entonces, se le preguntará a usted.</translation>
    </message>
    <message>
        <source>The judge “%1” is set up. No request was sent to it.</source>
        <translation>El revisor «%1» está configurado. No se le envió ninguna solicitud.</translation>
    </message>
    <message>
        <source>Cordon&apos;s folders</source>
        <translation>Carpetas de Cordon</translation>
    </message>
    <message>
        <source>Cordon cannot write to %1 (%2), so commands are refused.</source>
        <translation>Cordon no puede escribir en %1 (%2), así que se rechazan los comandos.</translation>
    </message>
    <message>
        <source>Move the file that stands where this folder belongs.</source>
        <translation>Mueva el archivo que ocupa el lugar de esta carpeta.</translation>
    </message>
    <message>
        <source>Free some space on that disk.</source>
        <translation>Libere espacio en ese disco.</translation>
    </message>
    <message>
        <source>Allow yourself to write there.</source>
        <translation>Concédase permiso de escritura ahí.</translation>
    </message>
    <message>
        <source>It belongs to another user, as after a run with sudo. Take it back.</source>
        <translation>Pertenece a otro usuario, como ocurre tras una ejecución con sudo. Recupere su propiedad.</translation>
    </message>
    <message>
        <source>Set %1 to a folder that you can write.</source>
        <translation>Asigne a %1 una carpeta en la que pueda escribir.</translation>
    </message>
    <message>
        <source>The audit log and the caches can be written.</source>
        <translation>Se puede escribir en el registro de auditoría y en las cachés.</translation>
    </message>
    <message>
        <source>The sandbox did not start in time.</source>
        <translation>El sandbox no se inició a tiempo.</translation>
    </message>
    <message>
        <source>The sandbox cannot start (%1).</source>
        <translation>El sandbox no puede iniciarse (%1).</translation>
    </message>
    <message>
        <source>A shell that does nothing failed in the sandbox.</source>
        <translation>Un shell que no hace nada falló en el sandbox.</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Confianza</translation>
    </message>
    <message>
        <source>This workspace has nothing that needs trust.</source>
        <translation>Este espacio de trabajo no tiene nada que requiera confianza.</translation>
    </message>
    <message>
        <source>This workspace is trusted.</source>
        <translation>Este espacio de trabajo es de confianza.</translation>
    </message>
    <message>
        <source>This workspace cannot be trusted while it holds %1. %2</source>
        <translation>No se puede confiar en este espacio de trabajo mientras contenga %1. %2</translation>
    </message>
    <message>
        <source>This workspace&apos;s protected content changed after you approved it.</source>
        <translation>El contenido protegido de este espacio de trabajo cambió después de su aprobación.</translation>
    </message>
    <message>
        <source>Read the changes, and approve them if you expected them.</source>
        <translation>Lea los cambios y apruébelos si los esperaba.</translation>
    </message>
    <message>
        <source>This workspace is not trusted, so its own rules and hosts do not apply.</source>
        <translation>Este espacio de trabajo no es de confianza, así que no se aplican sus propias reglas ni sus hosts.</translation>
    </message>
    <message>
        <source>Read its protected content, and approve it if you trust it.</source>
        <translation>Lea su contenido protegido y apruébelo si confía en él.</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Espacio de trabajo</translation>
    </message>
    <message>
        <source>An empty sandbox starts, so check the paths under sandbox.filesystem.</source>
        <translation>Un sandbox vacío sí se inicia, así que compruebe las rutas de sandbox.filesystem.</translation>
    </message>
    <message>
        <source>The sandbox starts with the rules for %1.</source>
        <translation>El sandbox se inicia con las reglas de %1.</translation>
    </message>
    <message>
        <source>%1 switches an agent&apos;s hooks off, so its commands would not reach Cordon.</source>
        <translation>%1 desactiva los hooks de un agente, así que sus comandos no llegarían a Cordon.</translation>
    </message>
    <message>
        <source>Remove that setting, or connect the agent with --managed, which no project can undo.</source>
        <translation>Quite ese ajuste o conecte el agente con --managed, que ningún proyecto puede anular.</translation>
    </message>
    <message>
        <source>Local connections</source>
        <translation>Conexiones locales</translation>
    </message>
    <message>
        <source>Seccomp notification works, so Unix sockets and shared ports are checked one by one.</source>
        <translation>La notificación de seccomp funciona, así que los sockets Unix y los puertos compartidos se comprueban uno a uno.</translation>
    </message>
    <message>
        <source>Seccomp notification cannot be used. The sandbox holds, but commands can open no Unix socket, and no port is shared with the host.</source>
        <translation>No se puede usar la notificación de seccomp. El sandbox sigue protegiendo, pero los comandos no pueden abrir sockets Unix y no se comparte ningún puerto con el equipo.</translation>
    </message>
    <message>
        <source>Let a process inspect its own children: set kernel.yama.ptrace_scope to 1 in /etc/sysctl.d. From 3, that takes a restart.</source>
        <translation>Permita que un proceso inspeccione a sus propios hijos: establezca kernel.yama.ptrace_scope en 1 en /etc/sysctl.d. Si el valor es 3, hace falta reiniciar.</translation>
    </message>
    <message>
        <source>WSL takes it for mirrored networking. Set networkingMode=NAT in .wslconfig, then restart WSL.</source>
        <translation>WSL la ocupa para la red en modo reflejado. Establezca networkingMode=NAT en .wslconfig y reinicie WSL.</translation>
    </message>
    <message>
        <source>Start Cordon outside the container or sandbox that already uses seccomp notification.</source>
        <translation>Inicie Cordon fuera del contenedor o sandbox que ya usa la notificación de seccomp.</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>Overlays</translation>
    </message>
    <message>
        <source>bubblewrap %1 has no overlays, which only rehearsals need.</source>
        <translation>bubblewrap %1 no admite overlays, que solo hacen falta para los ensayos.</translation>
    </message>
    <message>
        <source>To rehearse commands, install bubblewrap 0.11 or newer.</source>
        <translation>Para ensayar comandos, instale bubblewrap 0.11 o posterior.</translation>
    </message>
    <message>
        <source>Overlays work, as rehearsals need.</source>
        <translation>Los overlays funcionan, como requieren los ensayos.</translation>
    </message>
    <message>
        <source>An overlay could not be mounted. Only rehearsals need one.</source>
        <translation>No se pudo montar un overlay. Solo hace falta para los ensayos.</translation>
    </message>
    <message>
        <source>To rehearse commands, load the kernel&apos;s overlay module, on Linux 5.11 or newer.</source>
        <translation>Para ensayar comandos, cargue el módulo overlay del kernel, en Linux 5.11 o posterior.</translation>
    </message>
    <message>
        <source>Correct sandbox.bwrapPath, or remove it to use the system&apos;s bubblewrap.</source>
        <translation>Corrija sandbox.bwrapPath, o quítelo para usar el bubblewrap del sistema.</translation>
    </message>
    <message>
        <source>bubblewrap is not installed.</source>
        <translation>bubblewrap no está instalado.</translation>
    </message>
    <message>
        <source>Install the package “bubblewrap”.</source>
        <translation>Instale el paquete «bubblewrap».</translation>
    </message>
    <message>
        <source>WSL 1 has no Linux kernel, and so no sandbox.</source>
        <translation>WSL 1 no tiene kernel Linux y, por tanto, tampoco sandbox.</translation>
    </message>
    <message>
        <source>Convert this distribution to WSL 2. Run this command from Windows.</source>
        <translation>Convierta esta distribución a WSL 2. Ejecute este comando desde Windows.</translation>
    </message>
    <message>
        <source>The sandbox starts, with %1 (bubblewrap %2).</source>
        <translation>El sandbox se inicia, con %1 (bubblewrap %2).</translation>
    </message>
    <message>
        <source>AppArmor keeps bubblewrap from using a user namespace, as Ubuntu does since 24.04.</source>
        <translation>AppArmor impide que bubblewrap use un espacio de nombres de usuario, como ocurre en Ubuntu desde la versión 24.04.</translation>
    </message>
    <message>
        <source>Load AppArmor&apos;s profile for bubblewrap. Other programs stay restricted.</source>
        <translation>Cargue el perfil de AppArmor para bubblewrap. Los demás programas siguen restringidos.</translation>
    </message>
    <message>
        <source>Load AppArmor&apos;s profile for bubblewrap. It covers only /usr/bin/bwrap, so use that instead of %1.</source>
        <translation>Cargue el perfil de AppArmor para bubblewrap. Solo cubre /usr/bin/bwrap, así que use ese en lugar de %1.</translation>
    </message>
    <message>
        <source>Start the container with %1.</source>
        <translation>Inicie el contenedor con %1.</translation>
    </message>
    <message>
        <source>The container masks parts of /proc, so the kernel refuses the sandbox a /proc of its own.</source>
        <translation>El contenedor oculta partes de /proc, así que el kernel le niega al sandbox un /proc propio.</translation>
    </message>
    <message>
        <source>A security module forbids mounts here, as a container&apos;s AppArmor or SELinux profile does.</source>
        <translation>Un módulo de seguridad prohíbe los montajes aquí, como hace el perfil de AppArmor o SELinux de un contenedor.</translation>
    </message>
    <message>
        <source>The kernel allows no more user namespaces: their limit is 0 or used up.</source>
        <translation>El kernel no permite más espacios de nombres de usuario: su límite es 0 o se agotó.</translation>
    </message>
    <message>
        <source>Raise the limit. This applies to every program.</source>
        <translation>Aumente el límite. Esto afecta a todos los programas.</translation>
    </message>
    <message>
        <source>This kernel has no user namespaces.</source>
        <translation>Este kernel no tiene espacios de nombres de usuario.</translation>
    </message>
    <message>
        <source>Use a kernel that was built with CONFIG_USER_NS.</source>
        <translation>Use un kernel compilado con CONFIG_USER_NS.</translation>
    </message>
    <message>
        <source>The container&apos;s seccomp profile forbids user namespaces.</source>
        <translation>El perfil de seccomp del contenedor prohíbe los espacios de nombres de usuario.</translation>
    </message>
    <message>
        <source>Start the container with a profile that allows clone, unshare, mount, umount2, pivot_root and setns, or else with %1.</source>
        <translation>Inicie el contenedor con un perfil que permita clone, unshare, mount, umount2, pivot_root y setns, o bien con %1.</translation>
    </message>
    <message>
        <source>User namespaces are disabled for ordinary users.</source>
        <translation>Los espacios de nombres de usuario están desactivados para los usuarios sin privilegios.</translation>
    </message>
    <message>
        <source>Enable them. This applies to every program.</source>
        <translation>Actívelos. Esto afecta a todos los programas.</translation>
    </message>
    <message>
        <source>Leave any chroot or other sandbox, which cannot have them. If the kernel has this switch, turn it on; it applies to every program.</source>
        <translation>Salga de cualquier chroot u otro sandbox, donde no están disponibles. Si el kernel tiene esta opción, actívela; afecta a todos los programas.</translation>
    </message>
    <message>
        <source>This is already Cordon&apos;s sandbox, and sandboxes do not nest.</source>
        <translation>Este ya es el sandbox de Cordon, y un sandbox no se puede anidar en otro.</translation>
    </message>
    <message>
        <source>Run the doctor in a terminal of your own.</source>
        <translation>Ejecute el diagnóstico en una terminal propia.</translation>
    </message>
    <message>
        <source>This bubblewrap is too old: its version is %1, and Cordon needs 0.8 or newer.</source>
        <translation>Este bubblewrap es demasiado antiguo: su versión es la %1 y Cordon necesita la 0.8 o posterior.</translation>
    </message>
    <message>
        <source>Upgrade the package, or name a newer build in sandbox.bwrapPath.</source>
        <translation>Actualice el paquete o indique una versión más reciente en sandbox.bwrapPath.</translation>
    </message>
    <message>
        <source>Cordon is already inside a Seatbelt sandbox, and these do not nest.</source>
        <translation>Cordon ya está dentro de un sandbox de Seatbelt, y estos no se pueden anidar.</translation>
    </message>
    <message>
        <source>Switch the agent&apos;s own sandbox off, or start Cordon outside it.</source>
        <translation>Desactive el sandbox del propio agente o inicie Cordon fuera de él.</translation>
    </message>
    <message>
        <source>The sandbox starts. Cordon&apos;s authors have never run it on a Mac, so check what it contains before you rely on it.</source>
        <translation>El sandbox se inicia. Los autores de Cordon nunca lo han ejecutado en un Mac, así que compruebe qué aísla antes de confiar en él.</translation>
    </message>
    <message>
        <source>Run Cordon and the agent on Linux, in WSL 2 or in a virtual machine.</source>
        <translation>Ejecute Cordon y el agente en Linux, en WSL 2 o en una máquina virtual.</translation>
    </message>
    <message>
        <source>An entry of sandbox.excludedCommands takes every command out of the sandbox.</source>
        <translation>Una entrada de sandbox.excludedCommands saca todos los comandos del sandbox.</translation>
    </message>
    <message>
        <source>Replace it with the commands that need to run outside.</source>
        <translation>Sustitúyala por los comandos que deban ejecutarse fuera.</translation>
    </message>
    <message>
        <source>Correct the judge&apos;s prompt. Until then, you are asked instead.</source>
        <translation>Corrija el prompt del revisor. Hasta entonces, se le preguntará a usted.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>The write gate works, so commands can be undone and a protected write asks.</source>
        <translation>El control de escritura funciona: los comandos se pueden deshacer y una escritura protegida pide permiso.</translation>
    </message>
    <message>
        <source>Use Linux 5.19 or newer with “landlock” among its security modules, and a bubblewrap that is not setuid. The check of local connections says what keeps seccomp notification from working.</source>
        <translation>Use Linux 5.19 o posterior con «landlock» entre sus módulos de seguridad y un bubblewrap sin setuid. La comprobación de las conexiones locales indica qué impide las notificaciones de seccomp.</translation>
    </message>
    <message>
        <source>Exceptions</source>
        <translation>Excepciones</translation>
    </message>
    <message>
        <source>Take it out of your settings unless you need it.</source>
        <translation>Quítelo de sus ajustes si no lo necesita.</translation>
    </message>
    <message>
        <source>The judge gave no verdict when it was last asked, at %1. %2</source>
        <translation>El revisor no dio un veredicto en la última consulta (%1). %2</translation>
    </message>
    <message>
        <source>Correct the cause. You are asked instead, and this warning stays, until the judge next decides on a command.</source>
        <translation>Corrija la causa. Hasta que el revisor vuelva a decidir sobre un comando, se le pregunta a usted y este aviso permanece.</translation>
    </message>
</context>
<context>
    <name>Effect</name>
    <message>
        <source>“%1” could send your data to another machine, which cannot be undone.</source>
        <translation>«%1» podría enviar sus datos a otra máquina, y eso no se puede deshacer.</translation>
    </message>
    <message>
        <source>“%1” would discard work that is not pushed, which cannot be undone here.</source>
        <translation>«%1» descartaría trabajo sin enviar, y aquí no se puede deshacer.</translation>
    </message>
    <message>
        <source>“%1” would delete files, which cannot be undone here.</source>
        <translation>«%1» borraría archivos, y aquí no se puede deshacer.</translation>
    </message>
    <message>
        <source>“%1” would download packages and run their code, whose changes to your files can be undone.</source>
        <translation>«%1» descargaría paquetes y ejecutaría su código, cuyos cambios en sus archivos se pueden deshacer.</translation>
    </message>
    <message>
        <source>“%1” would download packages and run their code, whose changes cannot be undone here.</source>
        <translation>«%1» descargaría paquetes y ejecutaría su código, cuyos cambios no se pueden deshacer aquí.</translation>
    </message>
    <message>
        <source>“%1” would run code that review cannot read, whose changes to your files can be undone.</source>
        <translation>«%1» ejecutaría código que la revisión no puede leer, cuyos cambios en sus archivos se pueden deshacer.</translation>
    </message>
    <message>
        <source>“%1” would run code that review cannot read, whose changes cannot be undone here.</source>
        <translation>«%1» ejecutaría código que la revisión no puede leer, cuyos cambios no se pueden deshacer aquí.</translation>
    </message>
    <message>
        <source>“%1” could read, change or send any of your files, which cannot be undone.</source>
        <translation>«%1» podría leer, cambiar o enviar cualquiera de sus archivos, y eso no se puede deshacer.</translation>
    </message>
    <message>
        <source>“%1” could change the project&apos;s files, which can be undone.</source>
        <translation>«%1» podría cambiar los archivos del proyecto, y eso se puede deshacer.</translation>
    </message>
    <message>
        <source>“%1” could change the project&apos;s files, which cannot be undone here.</source>
        <translation>«%1» podría cambiar los archivos del proyecto, y aquí no se puede deshacer.</translation>
    </message>
    <message>
        <source>“%1” would discard work that is not pushed, which can be undone.</source>
        <translation>«%1» descartaría trabajo que no se ha enviado, lo que se puede deshacer.</translation>
    </message>
    <message>
        <source>“%1” would delete files, which can be undone.</source>
        <translation>«%1» eliminaría archivos, lo que se puede deshacer.</translation>
    </message>
</context>
<context>
    <name>FilePolicy</name>
    <message>
        <source>“%1” is listed under %2 in %3.</source>
        <translation>«%1» figura en %2, en %3.</translation>
    </message>
    <message>
        <source>It lies outside the minimal read scope.</source>
        <translation>Está fuera del ámbito mínimo de lectura.</translation>
    </message>
    <message>
        <source>It lies outside the workspace and the writable paths.</source>
        <translation>Está fuera del espacio de trabajo y de las rutas con escritura.</translation>
    </message>
    <message>
        <source>System files are read-only.</source>
        <translation>Los archivos del sistema son de solo lectura.</translation>
    </message>
    <message>
        <source>Toolchains are read-only.</source>
        <translation>Las herramientas son de solo lectura.</translation>
    </message>
    <message>
        <source>It belongs to the workspace.</source>
        <translation>Pertenece al espacio de trabajo.</translation>
    </message>
    <message>
        <source>The workspace is set to read-only.</source>
        <translation>El espacio de trabajo está configurado como de solo lectura.</translation>
    </message>
    <message>
        <source>It lies in the shared temporary folder.</source>
        <translation>Está en la carpeta temporal compartida.</translation>
    </message>
    <message>
        <source>%1 holds credentials or private data.</source>
        <translation>%1 contiene credenciales o datos privados.</translation>
    </message>
    <message>
        <source>An agent&apos;s skills are read-only.</source>
        <translation>Las habilidades de un agente son de solo lectura.</translation>
    </message>
    <message>
        <source>Git&apos;s hooks and configuration run code outside the sandbox.</source>
        <translation>Los hooks y la configuración de Git ejecutan código fuera del sandbox.</translation>
    </message>
    <message>
        <source>Agent and editor configuration runs code outside the sandbox.</source>
        <translation>La configuración de agentes y editores ejecuta código fuera del sandbox.</translation>
    </message>
    <message>
        <source>Start-up files run code outside the sandbox.</source>
        <translation>Los archivos de inicio ejecutan código fuera del sandbox.</translation>
    </message>
    <message>
        <source>Cordon&apos;s own settings and records are out of reach.</source>
        <translation>La configuración y los registros del propio Cordon son inaccesibles.</translation>
    </message>
    <message>
        <source>The programs that run the sandbox are read-only.</source>
        <translation>Los programas que ejecutan el sandbox son de solo lectura.</translation>
    </message>
    <message>
        <source>“%1” matches more than %2 paths or searches more than %3. Name their folder.</source>
        <translation>«%1» coincide con más de %2 rutas o recorre más de %3. Indique la carpeta que las contiene.</translation>
    </message>
    <message>
        <source>The policy needs %1 mounts, and the limit is %2. Deny whole folders instead of many files.</source>
        <translation>La política necesita %1 montajes y el límite es %2. Deniegue carpetas enteras en lugar de muchos archivos.</translation>
    </message>
    <message>
        <source>%1 is not granted: it leads through the link %2, which a command could have made. Name its real location, %3.</source>
        <translation>No se concede %1: pasa por el enlace %2, que un comando podría haber creado. Indique su ubicación real, %3.</translation>
    </message>
    <message>
        <source>“%1” has more than %2 names after its first wildcard.</source>
        <translation>«%1» tiene más de %2 nombres después de su primer comodín.</translation>
    </message>
    <message>
        <source>The rule “%1” in %2 covers it.</source>
        <translation>La regla «%1» de %2 se le aplica.</translation>
    </message>
    <message>
        <source>%1 is closed: commands see only the parts that they need.</source>
        <translation>%1 está cerrada: los comandos solo ven las partes que necesitan.</translation>
    </message>
    <message>
        <source>%1 holds credentials. Commands see a copy without them.</source>
        <translation>%1 contiene credenciales. Los comandos ven una copia sin ellas.</translation>
    </message>
    <message>
        <source>Your tools&apos; settings are read-only.</source>
        <translation>Los ajustes de sus herramientas son de solo lectura.</translation>
    </message>
    <message>
        <source>Your downloaded packages can be read. What commands add stays with the workspace.</source>
        <translation>Sus paquetes descargados se pueden leer. Lo que añadan los comandos se queda con el espacio de trabajo.</translation>
    </message>
    <message>
        <source>You opened %1 for reading.</source>
        <translation>Usted abrió %1 para lectura.</translation>
    </message>
    <message>
        <source>It tells git that another worktree of this repository still exists.</source>
        <translation>Indica a git que otro árbol de trabajo de este repositorio sigue existiendo.</translation>
    </message>
    <message>
        <source>It is this session&apos;s temporary folder.</source>
        <translation>Es la carpeta temporal de esta sesión.</translation>
    </message>
    <message>
        <source>The rule “%1” in %2 leaves %3 to a person.</source>
        <translation>La regla «%1» de %2 deja %3 en manos de una persona.</translation>
    </message>
    <message>
        <source>%1 is hidden, so its settings do not apply in the sandbox. %2</source>
        <translation>%1 está oculto, así que sus ajustes no se aplican en el sandbox. %2</translation>
    </message>
    <message>
        <source>It holds credentials, and lies in the workspace.</source>
        <translation>Contiene credenciales y está en el espacio de trabajo.</translation>
    </message>
    <message>
        <source>It holds credentials, and macOS cannot show a copy in its place.</source>
        <translation>Contiene credenciales, y macOS no puede mostrar una copia en su lugar.</translation>
    </message>
    <message>
        <source>Commands see a copy of these settings without any credentials.</source>
        <translation>Los comandos ven una copia de estos ajustes sin ninguna credencial.</translation>
    </message>
    <message>
        <source>The read scope shows all but secrets.</source>
        <translation>El ámbito de lectura muestra todo salvo los secretos.</translation>
    </message>
    <message>
        <source>It is this workspace&apos;s own, and lasts from one command to the next.</source>
        <translation>Es propia de este espacio de trabajo y se conserva de un comando al siguiente.</translation>
    </message>
    <message>
        <source>Cordon&apos;s project settings decide what later commands may do.</source>
        <translation>Los ajustes de proyecto de Cordon deciden qué pueden hacer los comandos posteriores.</translation>
    </message>
    <message>
        <source>An agent runs the hooks, plugins and servers named there, outside the sandbox.</source>
        <translation>Un agente ejecuta fuera del sandbox los hooks, complementos y servidores indicados ahí.</translation>
    </message>
    <message>
        <source>An editor runs the tasks and programs named there, outside the sandbox.</source>
        <translation>Un editor ejecuta fuera del sandbox las tareas y los programas indicados ahí.</translation>
    </message>
    <message>
        <source>direnv runs this file in your own shell, outside the sandbox.</source>
        <translation>direnv ejecuta este archivo en su propio shell, fuera del sandbox.</translation>
    </message>
    <message>
        <source>A dev container&apos;s configuration runs commands on the host when it is opened.</source>
        <translation>La configuración de un contenedor de desarrollo ejecuta comandos en el equipo al abrirlo.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Cannot create the folder: %1</source>
        <translation>No se puede crear la carpeta: %1</translation>
    </message>
    <message>
        <source>Cannot save the file: %1</source>
        <translation>No se puede guardar el archivo: %1</translation>
    </message>
    <message>
        <source>Cannot read the file: %1</source>
        <translation>No se puede leer el archivo: %1</translation>
    </message>
    <message>
        <source>This is not a regular file.</source>
        <translation>No es un archivo normal.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 KiB.</source>
        <translation>El archivo supera el límite de %1 KiB.</translation>
    </message>
    <message>
        <source>Cannot lock the file: %1</source>
        <translation>No se puede bloquear el archivo: %1</translation>
    </message>
    <message>
        <source>Another process keeps this file locked.</source>
        <translation>Otro proceso mantiene bloqueado este archivo.</translation>
    </message>
    <message>
        <source>Cannot list the folder: %1</source>
        <translation>No se puede listar la carpeta: %1</translation>
    </message>
</context>
<context>
    <name>Gate</name>
    <message>
        <source>This edit cannot be undone. %1</source>
        <translation>Esta edición no se puede deshacer. %1</translation>
    </message>
    <message>
        <source>This change cannot be undone, and a yes also allows any others of this command that cannot. %1</source>
        <translation>Este cambio no se puede deshacer, y un sí también permite los demás cambios irreversibles de este comando. %1</translation>
    </message>
    <message>
        <source>Git may not change %1, so the command was stopped, and all that this git command had changed was taken back.</source>
        <translation>Git no puede cambiar %1, así que se detuvo el comando y se revirtió todo lo que este comando de git había cambiado.</translation>
    </message>
    <message>
        <source>Git may not change %1, so the command was stopped. What this git command had changed could not be taken back; see “cordon changes”. %2</source>
        <translation>Git no puede cambiar %1, así que se detuvo el comando. No se pudo revertir lo que este comando de git había cambiado; consulte «cordon changes». %2</translation>
    </message>
    <message>
        <source>The workspace and its own .git cannot be moved or replaced.</source>
        <translation>El espacio de trabajo y su propio .git no se pueden mover ni reemplazar.</translation>
    </message>
    <message>
        <source>This folder could not be searched for protected names.</source>
        <translation>No se pudieron buscar nombres protegidos en esta carpeta.</translation>
    </message>
    <message>
        <source>The change to “%1” could make git run a program outside the sandbox, or send a push elsewhere.</source>
        <translation>El cambio en «%1» podría hacer que git ejecute un programa fuera del sandbox o envíe un push a otro lugar.</translation>
    </message>
</context>
<context>
    <name>Git</name>
    <message>
        <source>Git&apos;s configuration includes more than %1 files.</source>
        <translation>La configuración de Git incluye más de %1 archivos.</translation>
    </message>
    <message>
        <source>The repository has more than %1 worktrees and submodules.</source>
        <translation>El repositorio tiene más de %1 árboles de trabajo y submódulos.</translation>
    </message>
</context>
<context>
    <name>GitPush</name>
    <message>
        <source>delete the tag %1</source>
        <translation>eliminar la etiqueta %1</translation>
    </message>
    <message>
        <source>delete %1</source>
        <translation>eliminar %1</translation>
    </message>
    <message>
        <source>It deletes %1 on the server.</source>
        <translation>Elimina %1 en el servidor.</translation>
    </message>
    <message>
        <source>move the tag %1</source>
        <translation>mover la etiqueta %1</translation>
    </message>
    <message>
        <source>It replaces the tag %1, which others may have fetched.</source>
        <translation>Reemplaza la etiqueta %1, que otros pueden haber descargado.</translation>
    </message>
    <message>
        <source>rewrite %1</source>
        <translation>reescribir %1</translation>
    </message>
    <message>
        <source>It cannot be proved to keep the commits that %1 has on the server.</source>
        <translation>No se puede demostrar que conserve los commits que %1 tiene en el servidor.</translation>
    </message>
    <message>
        <source>push the tag %1</source>
        <translation>enviar la etiqueta %1</translation>
    </message>
    <message numerus="yes">
        <source>push the tag %1 with %n commit(s)</source>
        <translation>
            <numerusform>enviar la etiqueta %1 con %n commit</numerusform>
            <numerusform>enviar la etiqueta %1 con %n commits</numerusform>
        </translation>
    </message>
    <message>
        <source>create %1</source>
        <translation>crear %1</translation>
    </message>
    <message>
        <source>push 1 commit to %1</source>
        <translation>enviar 1 commit a %1</translation>
    </message>
    <message numerus="yes">
        <source>push %n commits to %1</source>
        <translation>
            <numerusform>enviar %n commit a %1</numerusform>
            <numerusform>enviar %n commits a %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, and change %n more ref(s)</source>
        <translation>
            <numerusform>%1 y cambiar %n referencia más</numerusform>
            <numerusform>%1 y cambiar %n referencias más</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (options: %2)</source>
        <translation>%1 (opciones: %2)</translation>
    </message>
    <message>
        <source>In %1, %2.</source>
        <translation>En %1, %2.</translation>
    </message>
    <message>
        <source>Latest commits: %1.</source>
        <translation>Últimos commits: %1.</translation>
    </message>
    <message>
        <source>Cannot keep the push for checking: %1</source>
        <translation>No se puede guardar el push para comprobarlo: %1</translation>
    </message>
    <message>
        <source>The push is too large to be checked. Push fewer commits at a time.</source>
        <translation>El push es demasiado grande para comprobarlo. Envíe menos commits cada vez.</translation>
    </message>
    <message>
        <source>The push ended before it was complete.</source>
        <translation>El push terminó antes de completarse.</translation>
    </message>
    <message>
        <source>What it holds could not be checked (%1).</source>
        <translation>No se pudo comprobar su contenido (%1).</translation>
    </message>
    <message>
        <source>It holds a secret value of this project: %1.</source>
        <translation>Contiene un valor secreto de este proyecto: %1.</translation>
    </message>
    <message>
        <source>It asks the server to merge.</source>
        <translation>Pide al servidor que fusione.</translation>
    </message>
    <message>
        <source>The push does not follow git&apos;s protocol at byte %1.</source>
        <translation>El push no sigue el protocolo de git en el byte %1.</translation>
    </message>
    <message>
        <source>The push names too many refs to be checked. Push fewer at a time.</source>
        <translation>El push nombra demasiadas referencias para comprobarlo. Envíe menos cada vez.</translation>
    </message>
</context>
<context>
    <name>Guard</name>
    <message>
        <source>Setting %1 can change what commands do.</source>
        <translation>Definir %1 puede cambiar lo que hacen los comandos.</translation>
    </message>
    <message>
        <source>The argument %1 is only known when the command runs, and could make %2 run or change something else.</source>
        <translation>El argumento %1 solo se conoce al ejecutar el comando, y podría hacer que %2 ejecute o modifique otra cosa.</translation>
    </message>
    <message>
        <source>With %1, %2 can run or change something else, so a rule must spell that out.</source>
        <translation>Con %1, %2 puede ejecutar o modificar otra cosa, así que una regla debe indicarlo expresamente.</translation>
    </message>
    <message>
        <source>With these arguments, %1 can evaluate text or set any variable.</source>
        <translation>Con estos argumentos, %1 puede evaluar texto o definir cualquier variable.</translation>
    </message>
    <message>
        <source>%1 runs another command, so a rule must spell that one out too.</source>
        <translation>%1 ejecuta otro comando, así que una regla debe indicar también ese expresamente.</translation>
    </message>
    <message>
        <source>%1 runs whatever arrives on its input.</source>
        <translation>%1 ejecuta todo lo que le llega por la entrada.</translation>
    </message>
    <message>
        <source>The program, %1, is only known when the command runs.</source>
        <translation>El programa, %1, solo se conoce al ejecutar el comando.</translation>
    </message>
    <message>
        <source>The program is given by its path, so a rule must spell out %1.</source>
        <translation>El programa se indica por su ruta, así que una regla debe incluir %1 expresamente.</translation>
    </message>
    <message>
        <source>A redirect has a relative path, and the folder is only known when the command runs.</source>
        <translation>Una redirección tiene una ruta relativa, y la carpeta solo se conoce al ejecutar el comando.</translation>
    </message>
    <message>
        <source>The target of a redirect, %1, is only known when the command runs.</source>
        <translation>El destino de una redirección, %1, solo se conoce al ejecutar el comando.</translation>
    </message>
    <message>
        <source>A redirect may open %1, which is protected or outside the writable folders.</source>
        <translation>Una redirección puede abrir %1, que está protegido o fuera de las carpetas con escritura.</translation>
    </message>
    <message>
        <source>The rule “%1” denies it.</source>
        <translation>La regla «%1» lo deniega.</translation>
    </message>
    <message>
        <source>The rule “%1” leaves it to a person.</source>
        <translation>La regla «%1» lo deja en manos de una persona.</translation>
    </message>
    <message>
        <source>It runs no program.</source>
        <translation>No ejecuta ningún programa.</translation>
    </message>
    <message>
        <source>The rule “%1” allows it.</source>
        <translation>La regla «%1» lo permite.</translation>
    </message>
    <message>
        <source>No rule allows it.</source>
        <translation>Ninguna regla lo permite.</translation>
    </message>
    <message>
        <source>A part is only known when the command runs, and could match the rule “%1”.</source>
        <translation>Una parte solo se conoce al ejecutar el comando, y podría coincidir con la regla «%1».</translation>
    </message>
    <message>
        <source>Review is off, and no rule refuses it.</source>
        <translation>La revisión está desactivada y ninguna regla lo rechaza.</translation>
    </message>
    <message>
        <source>Sandboxed commands skip review, and no rule refuses it.</source>
        <translation>Los comandos en el sandbox omiten la revisión y ninguna regla lo rechaza.</translation>
    </message>
    <message>
        <source>A function or a coprocess can change what the other commands mean.</source>
        <translation>Una función o un coproceso puede cambiar el significado de los demás comandos.</translation>
    </message>
    <message>
        <source>Bash evaluates %1 here, which can run a command hidden in it.</source>
        <translation>Bash evalúa aquí %1, lo que puede ejecutar un comando oculto en su interior.</translation>
    </message>
    <message>
        <source>A redirect opens a file, with no program for a rule to cover.</source>
        <translation>Una redirección abre un archivo, sin ningún programa al que aplicar una regla.</translation>
    </message>
    <message>
        <source>The command is longer than the limit of %1 characters.</source>
        <translation>El comando supera el límite de %1 caracteres.</translation>
    </message>
    <message>
        <source>This command stays in the sandbox, although “%1” is in sandbox.excludedCommands. %2</source>
        <translation>Este comando se queda en el sandbox, aunque «%1» está en sandbox.excludedCommands. %2</translation>
    </message>
    <message>
        <source>This command stays in the sandbox: “%1” is in sandbox.excludedCommands, but “%2” is not, and every part must be. Run the excluded part alone, with no cd or pipe.</source>
        <translation>Este comando se queda en el sandbox: «%1» está en sandbox.excludedCommands, pero «%2» no, y todas las partes deben estarlo. Ejecute sola la parte excluida, sin cd ni tubería.</translation>
    </message>
    <message>
        <source>On the host, rules do not cover the text that a here-document or a here-string feeds to a command.</source>
        <translation>Fuera del sandbox, las reglas no cubren el texto que un here-document o un here-string pasa a un comando.</translation>
    </message>
    <message>
        <source>The starter rule “%1” leaves it to a person.</source>
        <translation>La regla inicial «%1» lo deja en manos de una persona.</translation>
    </message>
    <message>
        <source>The starter rule “%1” allows it.</source>
        <translation>La regla inicial «%1» lo permite.</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>A running command uses this folder. See “cordon ps”.</source>
        <translation>Un comando en ejecución usa esta carpeta. Consulte «cordon ps».</translation>
    </message>
    <message>
        <source>Cannot remove the folder: %1</source>
        <translation>No se puede eliminar la carpeta: %1</translation>
    </message>
    <message>
        <source>It is not UTF-8 text.</source>
        <translation>No es texto UTF-8.</translation>
    </message>
    <message>
        <source>Its XML is broken in line %1: %2</source>
        <translation>Su XML tiene un error en la línea %1: %2</translation>
    </message>
    <message>
        <source>Cannot prepare the sandbox&apos;s HOME: %1</source>
        <translation>No se puede preparar el HOME del sandbox: %1</translation>
    </message>
</context>
<context>
    <name>Hook</name>
    <message>
        <source>For hooks: accept no option that would choose the policy.</source>
        <translation>Para hooks: no aceptar ninguna opción que elija la política.</translation>
    </message>
    <message>
        <source>A run from a hook cannot take --%1.</source>
        <translation>Una ejecución desde un hook no admite --%1.</translation>
    </message>
    <message>
        <source>A run from a hook needs --agent, --command and a --session that the hook has opened.</source>
        <translation>Una ejecución desde un hook requiere --agent, --command y una --session que el hook haya abierto.</translation>
    </message>
    <message>
        <source>The agent&apos;s request has no usable “%1”.</source>
        <translation>La solicitud del agente no tiene un «%1» utilizable.</translation>
    </message>
    <message>
        <source>Cordon&apos;s hook for %1 does not serve the event “%2”.</source>
        <translation>El hook de Cordon para %1 no atiende el evento «%2».</translation>
    </message>
    <message>
        <source>The command is too long to run. Write it to a script first.</source>
        <translation>El comando es demasiado largo para ejecutarlo. Escríbalo primero en un script.</translation>
    </message>
    <message>
        <source>Cordon cannot tell which files this call of %1 would use.</source>
        <translation>Cordon no puede determinar qué archivos usaría esta llamada a %1.</translation>
    </message>
    <message>
        <source>There is no file %1. Give its whole path.</source>
        <translation>No existe el archivo %1. Indique su ruta completa.</translation>
    </message>
    <message>
        <source>Cordon will refuse this session&apos;s commands. %1</source>
        <translation>Cordon rechazará los comandos de esta sesión. %1</translation>
    </message>
    <message>
        <source>The agent has no project folder open.</source>
        <translation>El agente no tiene abierta ninguna carpeta de proyecto.</translation>
    </message>
    <message>
        <source>The agent&apos;s request is larger than %1 MiB.</source>
        <translation>La solicitud del agente supera los %1 MiB.</translation>
    </message>
    <message>
        <source>Cordon refused to let this tool write %1.</source>
        <translation>Cordon no permitió que esta herramienta escribiera en %1.</translation>
    </message>
    <message>
        <source>Cordon refused to let this tool read %1.</source>
        <translation>Cordon no permitió que esta herramienta leyera %1.</translation>
    </message>
    <message>
        <source>Do not work around this: tell the user.</source>
        <translation>No intente eludirlo: informe al usuario.</translation>
    </message>
    <message>
        <source>Cordon refused this search, because it would read %1.</source>
        <translation>Cordon rechazó esta búsqueda porque leería %1.</translation>
    </message>
    <message>
        <source>Search a narrower folder, or run rg or grep as a shell command.</source>
        <translation>Busque en una carpeta más concreta, o ejecute rg o grep como comando de shell.</translation>
    </message>
    <message>
        <source>Cordon refused %1, which belongs to a process outside the sandbox.</source>
        <translation>Cordon rechazó %1, que pertenece a un proceso externo al sandbox.</translation>
    </message>
    <message>
        <source>An agent cannot give %1 to “cordon run”. Run the command itself: it goes through Cordon anyway.</source>
        <translation>Un agente no puede pasar %1 a «cordon run». Ejecute el comando directamente: pasa por Cordon de todos modos.</translation>
    </message>
    <message>
        <source>Cordon cannot read the agent&apos;s request. %1</source>
        <translation>Cordon no puede leer la solicitud del agente. %1</translation>
    </message>
    <message>
        <source>This command was not sent through Cordon. Run “cordon connect %1”.</source>
        <translation>Este comando no se hizo pasar por Cordon. Ejecute «cordon connect %1».</translation>
    </message>
    <message>
        <source>Cordon cannot tell which file %1 stands for.</source>
        <translation>Cordon no puede saber a qué archivo corresponde %1.</translation>
    </message>
    <message>
        <source>Only check that an earlier hook has wrapped the command.</source>
        <translation>Solo comprobar que un hook anterior ha envuelto el comando.</translation>
    </message>
    <message>
        <source>For hooks: a person has said yes at the agent&apos;s prompt.</source>
        <translation>Para hooks: una persona dijo que sí a la pregunta del agente.</translation>
    </message>
    <message>
        <source>For hooks: a person has answered while the hook waited.</source>
        <translation>Para hooks: una persona respondió mientras el hook esperaba.</translation>
    </message>
    <message>
        <source>For hooks: the command is percent-encoded.</source>
        <translation>Para hooks: el comando lleva codificación por porcentaje.</translation>
    </message>
    <message>
        <source>For hooks: do not start where the session&apos;s last command ended.</source>
        <translation>Para hooks: no empezar donde terminó el último comando de la sesión.</translation>
    </message>
    <message>
        <source>For hooks: the session&apos;s next command starts where this one ends.</source>
        <translation>Para hooks: el siguiente comando de la sesión empieza donde termina este.</translation>
    </message>
    <message>
        <source>The next command starts in %1 again.</source>
        <translation>El siguiente comando vuelve a empezar en %1.</translation>
    </message>
    <message>
        <source>Cordon reviews only bash commands. Use the tool for those.</source>
        <translation>Cordon solo revisa comandos de bash. Use la herramienta para ellos.</translation>
    </message>
    <message>
        <source>Cordon&apos;s entries in the settings of %1 are out of date. Run “%2”.</source>
        <translation>Las entradas de Cordon en la configuración de %1 están desactualizadas. Ejecute «%2».</translation>
    </message>
    <message>
        <source>Cordon cannot read the agent&apos;s own rules. %1</source>
        <translation>Cordon no puede leer las reglas propias del agente. %1</translation>
    </message>
    <message>
        <source>The answer that this run names is used up, or was given for another command.</source>
        <translation>La respuesta que indica esta ejecución ya se usó, o se dio para otro comando.</translation>
    </message>
    <message>
        <source>This session has no open question “%1”.</source>
        <translation>Esta sesión no tiene ninguna pregunta abierta «%1».</translation>
    </message>
    <message>
        <source>Cordon asks: %1</source>
        <translation>Cordon pregunta: %1</translation>
    </message>
    <message>
        <source>A yes holds for this session.</source>
        <translation>Un sí vale para esta sesión.</translation>
    </message>
    <message>
        <source>Cordon refused this command.</source>
        <translation>Cordon rechazó este comando.</translation>
    </message>
    <message>
        <source>%1 cannot ask the user in this mode.</source>
        <translation>%1 no puede preguntar al usuario en este modo.</translation>
    </message>
    <message>
        <source>If you do it with a shell command instead, the user can be asked here.</source>
        <translation>Si lo hace con un comando de shell, se puede preguntar al usuario aquí.</translation>
    </message>
    <message>
        <source>The exit status was 1, which from %1 is an answer such as “no match”, and no error.</source>
        <translation>El código de salida fue 1, que en %1 es una respuesta como «sin coincidencias» y no un error.</translation>
    </message>
    <message>
        <source>You can have the user asked here. Run the command, or the part of it that needs the approval, as: cordon run --ask %1 --command &apos;TEXT&apos;</source>
        <translation>Puede hacer que se pregunte al usuario aquí. Ejecute el comando, o la parte que necesita la aprobación, así: cordon run --ask %1 --command &apos;TEXT&apos;</translation>
    </message>
    <message>
        <source>The agent&apos;s own rule “%1” in %2 denies it.</source>
        <translation>La regla propia del agente «%1» en %2 lo deniega.</translation>
    </message>
    <message>
        <source>The agent&apos;s own rule “%1” in %2 asks about it.</source>
        <translation>La regla propia del agente «%1» en %2 exige preguntar.</translation>
    </message>
    <message>
        <source>Claude Code is in the mode “%1”, and this command does more than look around.</source>
        <translation>Claude Code está en el modo «%1», y este comando hace más que consultar.</translation>
    </message>
    <message>
        <source>The agent is isolated in the worktree %1, but this runs git in %2.</source>
        <translation>El agente está aislado en el árbol de trabajo %1, pero esto ejecuta git en %2.</translation>
    </message>
    <message>
        <source>The agent is isolated in the worktree %1, but this runs git in a folder that it computes.</source>
        <translation>El agente está aislado en el árbol de trabajo %1, pero esto ejecuta git en una carpeta calculada.</translation>
    </message>
    <message>
        <source>For the next call, set sandbox_permissions to require_escalated.</source>
        <translation>En la siguiente llamada, ponga sandbox_permissions en require_escalated.</translation>
    </message>
</context>
<context>
    <name>Host</name>
    <message>
        <source>HOME must be set to an absolute path.</source>
        <translation>HOME debe contener una ruta absoluta.</translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>The JSON is nested more than %1 levels deep.</source>
        <translation>El JSON tiene más de %1 niveles de anidamiento.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1</source>
        <translation>No es JSON válido: %1</translation>
    </message>
</context>
<context>
    <name>Judge</name>
    <message numerus="yes">
        <source>The judge did not answer within %n second(s).</source>
        <translation>
            <numerusform>El revisor no respondió en %n segundo.</numerusform>
            <numerusform>El revisor no respondió en %n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The judge&apos;s reply is larger than %1 KiB.</source>
        <translation>La respuesta del revisor supera los %1 KiB.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>The judge declined to answer.</source>
        <translation>El revisor se negó a responder.</translation>
    </message>
    <message>
        <source>The judge&apos;s server answered with a redirect, which is not followed. Correct guard.judge.baseUrl.</source>
        <translation>El servidor del revisor respondió con una redirección, que no se sigue. Corrija guard.judge.baseUrl.</translation>
    </message>
    <message>
        <source>The judge&apos;s server did not accept the key (HTTP %1).</source>
        <translation>El servidor del revisor no aceptó la clave (HTTP %1).</translation>
    </message>
    <message>
        <source>The judge&apos;s server answered with HTTP %1.</source>
        <translation>El servidor del revisor respondió con HTTP %1.</translation>
    </message>
    <message>
        <source>The judge&apos;s server answered with HTTP %1: %2</source>
        <translation>El servidor del revisor respondió con HTTP %1: %2</translation>
    </message>
    <message>
        <source>The connection to the judge at %1 failed: %2</source>
        <translation>Falló la conexión con el revisor en %1: %2</translation>
    </message>
    <message>
        <source>The judge has no key: guard.judge.apiKeyEnv must name a variable that is set.</source>
        <translation>El revisor no tiene clave: guard.judge.apiKeyEnv debe nombrar una variable que esté definida.</translation>
    </message>
    <message>
        <source>The judge&apos;s key holds characters that no key has.</source>
        <translation>La clave del revisor contiene caracteres impropios de una clave.</translation>
    </message>
    <message>
        <source>The judge&apos;s key is not sent to another machine without https.</source>
        <translation>La clave del revisor no se envía a otro equipo sin https.</translation>
    </message>
    <message>
        <source>No judge is set up: guard.judge.model is empty.</source>
        <translation>No hay ningún revisor configurado: guard.judge.model está vacío.</translation>
    </message>
    <message>
        <source>guard.judge.baseUrl is not an http or https address.</source>
        <translation>guard.judge.baseUrl no es una dirección http ni https.</translation>
    </message>
    <message>
        <source>The command is longer than the judge&apos;s limit of %1 characters.</source>
        <translation>El comando supera el límite de %1 caracteres del revisor.</translation>
    </message>
    <message>
        <source>The judge&apos;s prompt is not UTF-8 text. Save it as UTF-8.</source>
        <translation>El prompt del revisor no es texto UTF-8. Guárdelo como UTF-8.</translation>
    </message>
    <message>
        <source>The note of the judge&apos;s last failure is damaged, or a newer Cordon wrote it.</source>
        <translation>La nota del último fallo del revisor está dañada, o la escribió un Cordon más reciente.</translation>
    </message>
    <message>
        <source>The judge&apos;s reply was cut off. Raise guard.judge.maxTokens, or lower guard.judge.effort.</source>
        <translation>La respuesta del revisor quedó cortada. Aumente guard.judge.maxTokens o reduzca guard.judge.effort.</translation>
    </message>
    <message>
        <source>The judge&apos;s reply did not end normally, but with “%1”.</source>
        <translation>La respuesta del revisor no terminó con normalidad, sino con «%1».</translation>
    </message>
    <message>
        <source>The judge&apos;s reply is empty. If the model only thinks, lower guard.judge.effort.</source>
        <translation>La respuesta del revisor está vacía. Si el modelo solo razona, reduzca guard.judge.effort.</translation>
    </message>
    <message>
        <source>The judge&apos;s reply is not a verdict: “%1”</source>
        <translation>La respuesta del revisor no es un veredicto: «%1»</translation>
    </message>
    <message>
        <source>The judge&apos;s server sent something other than a model&apos;s reply. Check guard.judge.provider and guard.judge.baseUrl.</source>
        <translation>El servidor del revisor envió algo que no es la respuesta de un modelo. Revise guard.judge.provider y guard.judge.baseUrl.</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>%1 The user can allow it under sandbox.network.allowedDomains.</source>
        <translation>%1 El usuario puede permitirlo en sandbox.network.allowedDomains.</translation>
    </message>
    <message>
        <source>Cannot connect to the upstream proxy %1: %2</source>
        <translation>No se puede conectar con el proxy de salida %1: %2</translation>
    </message>
    <message>
        <source>Cannot connect to %1: %2</source>
        <translation>No se puede conectar con %1: %2</translation>
    </message>
    <message>
        <source>%1 is not listed, and the command ended before anyone answered.</source>
        <translation>%1 no figura en las listas, y el comando terminó antes de que alguien respondiera.</translation>
    </message>
    <message>
        <source>%1 is not listed, and too many questions about other hosts are open.</source>
        <translation>%1 no figura en las listas, y hay demasiadas preguntas pendientes sobre otros hosts.</translation>
    </message>
    <message>
        <source>%1 is not listed. %2</source>
        <translation>%1 no figura en las listas. %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a host, *.domain, * or IP address with an optional :port.</source>
        <translation>«%1» no es un host, *.dominio, * ni una dirección IP, con :puerto opcional.</translation>
    </message>
    <message>
        <source>%1 is allowed by &quot;%2&quot; in %3.</source>
        <translation>%1 está permitido por «%2» en %3.</translation>
    </message>
    <message>
        <source>%1 is not listed, so you are asked.</source>
        <translation>%1 no figura en las listas, así que se le pregunta a usted.</translation>
    </message>
    <message>
        <source>%1 is denied by &quot;%2&quot; in sandbox.network.deniedDomains of %3.</source>
        <translation>%1 está denegado por «%2» en sandbox.network.deniedDomains de %3.</translation>
    </message>
    <message>
        <source>%1 is refused like every host until &quot;%2&quot; in sandbox.network.deniedDomains of %3 is a valid entry.</source>
        <translation>%1 se rechaza, como todos los hosts, hasta que «%2» en sandbox.network.deniedDomains de %3 sea una entrada válida.</translation>
    </message>
    <message>
        <source>%1 leads to a private address, which the wildcard &quot;%2&quot; in %3 does not cover.</source>
        <translation>%1 lleva a una dirección privada, que el comodín «%2» de %3 no cubre.</translation>
    </message>
    <message>
        <source>%1 is not listed, and sandbox.network.strictAllowlist is on.</source>
        <translation>%1 no figura en las listas, y sandbox.network.strictAllowlist está activado.</translation>
    </message>
    <message>
        <source>%1 is not in the managed settings&apos; sandbox.network.allowedDomains, the only list that counts under allowManagedDomainsOnly.</source>
        <translation>%1 no figura en sandbox.network.allowedDomains de la configuración administrada, la única lista válida cuando se usa allowManagedDomainsOnly.</translation>
    </message>
    <message>
        <source>%1 is out of reach, because sandbox.network.enabled is false.</source>
        <translation>%1 es inaccesible porque sandbox.network.enabled es false.</translation>
    </message>
    <message>
        <source>The proxy refused a request whose header can be read in more than one way.</source>
        <translation>El proxy rechazó una solicitud cuya cabecera se puede interpretar de más de una forma.</translation>
    </message>
    <message>
        <source>The proxy refused &quot;%1&quot;, which is not a valid host and port.</source>
        <translation>El proxy rechazó «%1», que no es un host con puerto válido.</translation>
    </message>
    <message>
        <source>Port %1 belongs to an upstream proxy or to the judge.</source>
        <translation>El puerto %1 pertenece a un proxy de salida o al revisor.</translation>
    </message>
    <message>
        <source>The sandbox has its own localhost, and the host&apos;s port %1 is not shared with it.</source>
        <translation>El sandbox tiene su propio localhost, y el puerto %1 del equipo no se comparte con él.</translation>
    </message>
    <message>
        <source>Blocked: connecting to %1</source>
        <translation>Bloqueado: conectar con %1</translation>
    </message>
    <message>
        <source>Blocked: looking up %1</source>
        <translation>Bloqueado: resolver %1</translation>
    </message>
    <message>
        <source>Blocked: sharing %1 with the host</source>
        <translation>Bloqueado: compartir %1 con el equipo</translation>
    </message>
    <message>
        <source>Blocked: a request to the proxy</source>
        <translation>Bloqueado: una solicitud al proxy</translation>
    </message>
    <message>
        <source>%1 was refused, because the connection could not be audited: %2</source>
        <translation>Se rechazó %1 porque no se pudo auditar la conexión: %2</translation>
    </message>
    <message>
        <source>The proxy refused a SOCKS request. It takes only TCP connections to a valid host and port, without a password.</source>
        <translation>El proxy rechazó una solicitud SOCKS. Solo admite conexiones TCP a un host y un puerto válidos, sin contraseña.</translation>
    </message>
    <message>
        <source>%1 sent no valid HTTP response.</source>
        <translation>%1 no envió una respuesta HTTP válida.</translation>
    </message>
    <message>
        <source>The proxy refused a request whose header is larger than %1 KiB.</source>
        <translation>El proxy rechazó una solicitud cuya cabecera supera los %1 KiB.</translation>
    </message>
    <message>
        <source>The proxy refused a request that is not valid HTTP.</source>
        <translation>El proxy rechazó una solicitud que no es HTTP válido.</translation>
    </message>
    <message>
        <source>The proxy refused a request whose header came too slowly.</source>
        <translation>El proxy rechazó una solicitud cuya cabecera tardó demasiado en llegar.</translation>
    </message>
    <message>
        <source>The proxy refused a connection, because too many are open.</source>
        <translation>El proxy rechazó una conexión porque hay demasiadas abiertas.</translation>
    </message>
    <message>
        <source>The program ignored the proxy, which is the only way out of the sandbox. It has to use https_proxy or ALL_PROXY.</source>
        <translation>El programa ignoró el proxy, que es la única salida del sandbox. Debe usar https_proxy o ALL_PROXY.</translation>
    </message>
    <message>
        <source>Cannot look up %1: %2</source>
        <translation>No se puede resolver %1: %2</translation>
    </message>
    <message>
        <source>The upstream proxy %1 did not accept the connection.</source>
        <translation>El proxy de salida %1 no aceptó la conexión.</translation>
    </message>
    <message>
        <source>The upstream proxy %1 refused %2 with status %3.</source>
        <translation>El proxy de salida %1 rechazó %2 con el estado %3.</translation>
    </message>
    <message>
        <source>The variable %1 must hold an http:// or socks5:// address.</source>
        <translation>La variable %1 debe contener una dirección http:// o socks5://.</translation>
    </message>
    <message>
        <source>Only the command itself could reach its server, because the host&apos;s port %1 is not available: %2</source>
        <translation>Solo el propio comando pudo acceder a su servidor, porque el puerto %1 del equipo no está disponible: %2</translation>
    </message>
    <message>
        <source>The proxy takes a whole http:// or https:// address, or CONNECT for anything else.</source>
        <translation>El proxy admite una dirección http:// o https:// completa, o CONNECT para todo lo demás.</translation>
    </message>
    <message>
        <source>The proxy refused a request for another host inside its tunnel to %1.</source>
        <translation>El proxy rechazó una petición para otro host dentro de su túnel a %1.</translation>
    </message>
    <message>
        <source>Cannot make a certificate for the proxy: %1</source>
        <translation>No se puede crear un certificado para el proxy: %1</translation>
    </message>
    <message>
        <source>It holds no certificate. Delete it, and Cordon makes a new one.</source>
        <translation>No contiene ningún certificado. Elimínelo y Cordon creará uno nuevo.</translation>
    </message>
    <message>
        <source>Cannot load OpenSSL: %1</source>
        <translation>No se puede cargar OpenSSL: %1</translation>
    </message>
    <message>
        <source>The proxy refused a request with a transfer coding other than chunked.</source>
        <translation>El proxy rechazó una solicitud con una codificación de transferencia distinta de chunked.</translation>
    </message>
    <message>
        <source>Cannot make a secure connection to %1: %2</source>
        <translation>No se puede establecer una conexión segura con %1: %2</translation>
    </message>
</context>
<context>
    <name>Origin</name>
    <message>
        <source>Default</source>
        <translation>Predeterminado</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Usuario</translation>
    </message>
    <message>
        <source>Another tool</source>
        <translation>Otra herramienta</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Proyecto</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>Línea de comandos</translation>
    </message>
    <message>
        <source>Managed</source>
        <translation>Administrado</translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s) of this project wait until you trust it.</source>
        <translation>
            <numerusform>%n ajuste de este proyecto espera a que confíe en él.</numerusform>
            <numerusform>%n ajustes de este proyecto esperan a que confíe en él.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Perfiles</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Sandbox</translation>
    </message>
    <message>
        <source>Toolchains</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Confianza</translation>
    </message>
    <message>
        <source>Approvals</source>
        <translation>Aprobaciones</translation>
    </message>
    <message>
        <source>Audit log</source>
        <translation>Registro de auditoría</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>Doctor</source>
        <translation>Diagnóstico</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>Credenciales</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>Sesiones</translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>Free</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Commands run on the host, and nobody reviews them.</source>
        <translation>Los comandos se ejecutan en el equipo y nadie los revisa.</translation>
    </message>
    <message>
        <source>Judged</source>
        <translation>Con revisor</translation>
    </message>
    <message>
        <source>Commands run on the host. A model reviews them, and asks you when it is unsure.</source>
        <translation>Los comandos se ejecutan en el equipo. Un modelo los revisa y le pregunta a usted si tiene dudas.</translation>
    </message>
    <message>
        <source>Approval</source>
        <translation>Aprobación</translation>
    </message>
    <message>
        <source>Commands run on the host, and you decide on those that no rule covers.</source>
        <translation>Los comandos se ejecutan en el equipo y usted decide sobre los que no cubre ninguna regla.</translation>
    </message>
    <message>
        <source>Isolated</source>
        <translation>Aislado</translation>
    </message>
    <message>
        <source>Commands run in the sandbox, and nobody reviews them.</source>
        <translation>Los comandos se ejecutan en el sandbox y nadie los revisa.</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>Revisado</translation>
    </message>
    <message>
        <source>Commands run in the sandbox. A model reviews them, and asks you when it is unsure.</source>
        <translation>Los comandos se ejecutan en el sandbox. Un modelo los revisa y le pregunta a usted si tiene dudas.</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>Protegido</translation>
    </message>
    <message>
        <source>Commands run in the sandbox, and you decide on those that no rule covers.</source>
        <translation>Los comandos se ejecutan en el sandbox y usted decide sobre los que no cubre ninguna regla.</translation>
    </message>
</context>
<context>
    <name>Protection</name>
    <message>
        <source>Commands are refused</source>
        <translation>Los comandos se rechazan</translation>
    </message>
    <message>
        <source>Cordon runs nothing until its settings load.</source>
        <translation>Cordon no ejecuta nada hasta que pueda cargar su configuración.</translation>
    </message>
    <message>
        <source>Your settings match none of the presets.</source>
        <translation>Su configuración no coincide con ningún perfil.</translation>
    </message>
    <message>
        <source>You are not protected</source>
        <translation>No tiene protección</translation>
    </message>
    <message>
        <source>The sandbox does not work</source>
        <translation>El sandbox no funciona</translation>
    </message>
    <message>
        <source>The doctor names the cause and the fix.</source>
        <translation>El diagnóstico indica la causa y la solución.</translation>
    </message>
    <message>
        <source>Your protection needs attention</source>
        <translation>Su protección requiere atención</translation>
    </message>
    <message>
        <source>See what to fix below.</source>
        <translation>Vea abajo qué hay que corregir.</translation>
    </message>
    <message>
        <source>Ready for your first agent</source>
        <translation>Todo listo para su primer agente</translation>
    </message>
    <message>
        <source>An agent’s commands are protected only once it is connected.</source>
        <translation>Los comandos de un agente solo quedan protegidos cuando el agente está conectado.</translation>
    </message>
    <message>
        <source>Reviewed, but not sandboxed</source>
        <translation>Con revisión, pero sin sandbox</translation>
    </message>
    <message>
        <source>Your connected agents are protected</source>
        <translation>Sus agentes conectados están protegidos</translation>
    </message>
    <message>
        <source>Sandboxed, but commands cannot be undone</source>
        <translation>Con sandbox, pero los comandos no se pueden deshacer</translation>
    </message>
    <message>
        <source>This system has no write gate, so what a command deletes is gone.</source>
        <translation>Este sistema no tiene control de escritura, así que lo que un comando borra se pierde.</translation>
    </message>
    <message>
        <source>“%1” runs on the host, and cannot be undone.</source>
        <translation>«%1» se ejecuta en el equipo y no se puede deshacer.</translation>
    </message>
    <message>
        <source>A session may use the container daemon at %1, which gives it the whole machine.</source>
        <translation>Una sesión puede usar el demonio de contenedores de %1, lo que le da todo el equipo.</translation>
    </message>
    <message>
        <source>Sandboxed, with exceptions</source>
        <translation>Con sandbox, pero con excepciones</translation>
    </message>
    <message>
        <source>See below what has been opened.</source>
        <translation>Vea abajo qué se ha abierto.</translation>
    </message>
    <message>
        <source>Sandboxed, but something needs attention</source>
        <translation>Con sandbox, pero algo requiere atención</translation>
    </message>
    <message>
        <source>An agent may be running without Cordon</source>
        <translation>Puede que un agente funcione sin Cordon</translation>
    </message>
</context>
<context>
    <name>RecordText</name>
    <message>
        <source>Read %1</source>
        <translation>Leer %1</translation>
    </message>
    <message>
        <source>Write %1</source>
        <translation>Escribir en %1</translation>
    </message>
    <message>
        <source>Not saved: %1</source>
        <translation>No se guardó: %1</translation>
    </message>
    <message>
        <source>Trust revoked</source>
        <translation>Confianza revocada</translation>
    </message>
    <message>
        <source>Workspace trusted</source>
        <translation>Espacio de trabajo aprobado</translation>
    </message>
    <message>
        <source>Grant revoked: %1</source>
        <translation>Permiso revocado: %1</translation>
    </message>
    <message>
        <source>Granted: %1</source>
        <translation>Concedido: %1</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Modificado</translation>
    </message>
    <message>
        <source>Likely blocked</source>
        <translation>Bloqueo probable</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Permitido</translation>
    </message>
    <message>
        <source>Ran on the host</source>
        <translation>En el equipo</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Finalización</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Conexión</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Confianza</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Configuración</translation>
    </message>
    <message>
        <source>A rule</source>
        <translation>Una regla</translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation>Nada que revisar</translation>
    </message>
    <message>
        <source>Review is off</source>
        <translation>Sin revisión</translation>
    </message>
    <message>
        <source>Auto-allow</source>
        <translation>Permiso automático</translation>
    </message>
    <message>
        <source>A grant</source>
        <translation>Un permiso</translation>
    </message>
    <message>
        <source>The judge</source>
        <translation>El revisor</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Usted</translation>
    </message>
    <message>
        <source>You, at a terminal</source>
        <translation>Usted, en terminal</translation>
    </message>
    <message>
        <source>You, directly</source>
        <translation>Usted, directamente</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Sin respuesta</translation>
    </message>
    <message>
        <source>Nobody to ask</source>
        <translation>Nadie disponible</translation>
    </message>
    <message>
        <source>The policy</source>
        <translation>La política</translation>
    </message>
    <message>
        <source>An error</source>
        <translation>Un error</translation>
    </message>
    <message>
        <source>Ended by signal %1</source>
        <translation>Terminó por la señal %1</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>Tiempo agotado</translation>
    </message>
    <message>
        <source>Could not run</source>
        <translation>No se pudo ejecutar</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>No encontrado</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Correcto</translation>
    </message>
    <message>
        <source>Failed with status %1</source>
        <translation>Falló con el código %1</translation>
    </message>
    <message>
        <source>Ended while waiting</source>
        <translation>Terminó durante la espera</translation>
    </message>
    <message>
        <source>Leave the sandbox: %1</source>
        <translation>Salir del sandbox: %1</translation>
    </message>
    <message>
        <source>No rule</source>
        <translation>Ninguna regla</translation>
    </message>
    <message>
        <source>Not understood</source>
        <translation>No se entendió</translation>
    </message>
    <message>
        <source>An approver program</source>
        <translation>Un programa aprobador</translation>
    </message>
    <message>
        <source>Protected write</source>
        <translation>Escritura protegida</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lectura</translation>
    </message>
    <message>
        <source>Credential</source>
        <translation>Credencial</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Only previewed</source>
        <translation>Solo vista previa</translation>
    </message>
    <message>
        <source>You, after a preview</source>
        <translation>Usted, tras una vista previa</translation>
    </message>
    <message>
        <source>%1: back to the default</source>
        <translation>%1: vuelve al valor predeterminado</translation>
    </message>
    <message>
        <source>%1: added %2</source>
        <translation>%1: se añadió %2</translation>
    </message>
    <message>
        <source>%1: removed %2</source>
        <translation>%1: se quitó %2</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Edición</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloqueo</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Deshacer: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Rehacer: %1</translation>
    </message>
    <message>
        <source>Saved copies removed: %1</source>
        <translation>Copias guardadas eliminadas: %1</translation>
    </message>
    <message>
        <source>Gives protection away</source>
        <translation>Cede protección</translation>
    </message>
    <message numerus="yes">
        <source>The logs of %n old session(s) were removed</source>
        <translation>
            <numerusform>Se eliminó el registro de %n sesión antigua</numerusform>
            <numerusform>Se eliminaron los registros de %n sesiones antiguas</numerusform>
        </translation>
    </message>
    <message>
        <source>Denied from now on: %1</source>
        <translation>Denegado a partir de ahora: %1</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>Denegado</translation>
    </message>
    <message>
        <source>On the host: %1</source>
        <translation>En el equipo: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln block(s)</source>
        <translation>
            <numerusform>%Ln bloqueo</numerusform>
            <numerusform>%Ln bloqueos</numerusform>
        </translation>
    </message>
    <message>
        <source>The agent&apos;s prompt</source>
        <translation>La pregunta del agente</translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln aviso</numerusform>
            <numerusform>%Ln avisos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rehearsal</name>
    <message>
        <source>%1 cannot be applied. %2</source>
        <translation>No se puede aplicar %1. %2</translation>
    </message>
    <message>
        <source>To make exactly these changes: %1</source>
        <translation>Para hacer exactamente estos cambios: %1</translation>
    </message>
    <message>
        <source>To take them back: %1</source>
        <translation>Para deshacerlos: %1</translation>
    </message>
    <message>
        <source>To drop them: %1</source>
        <translation>Para descartarlos: %1</translation>
    </message>
    <message>
        <source>It would also change %1, outside the workspace. An apply leaves that out.</source>
        <translation>También modificaría %1, fuera del espacio de trabajo. Eso se omite al aplicar.</translation>
    </message>
    <message>
        <source>It tried to reach %1. A rehearsal has no network.</source>
        <translation>Intentó acceder a %1. Un ensayo no tiene red.</translation>
    </message>
    <message>
        <source>Rehearsal %1 ended with exit status %2. Nothing real has changed.</source>
        <translation>El ensayo %1 terminó con el código de salida %2. No ha cambiado nada real.</translation>
    </message>
    <message>
        <source>No rehearsal is stored.</source>
        <translation>No hay ningún ensayo guardado.</translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s): --json lists them all.</source>
        <translation>
            <numerusform>%n archivo más: --json los muestra todos.</numerusform>
            <numerusform>%n archivos más: --json los muestra todos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Expected “list”, “show ID”, “apply ID”, “undo ID” or “discard ID”.</source>
        <translation>Se esperaba «list», «show ID», «apply ID», «undo ID» o «discard ID».</translation>
    </message>
    <message>
        <source>The changes are made. To take them back: cordon rehearse undo %1</source>
        <translation>Se hicieron los cambios. Para deshacerlos: cordon rehearse undo %1</translation>
    </message>
    <message>
        <source>Rehearsal %1 is undone.</source>
        <translation>Se deshizo el ensayo %1.</translation>
    </message>
    <message>
        <source>Rehearsal %1 is discarded.</source>
        <translation>Se descartó el ensayo %1.</translation>
    </message>
    <message>
        <source>See what a command would change, then apply or discard that.</source>
        <translation>Ver qué cambiaría un comando y después aplicarlo o descartarlo.</translation>
    </message>
    <message>
        <source>This step is a person&apos;s, and cannot be taken from inside the sandbox.</source>
        <translation>Este paso corresponde a una persona y no se puede dar desde dentro del sandbox.</translation>
    </message>
    <message>
        <source>The workspace has been moved or replaced.</source>
        <translation>El espacio de trabajo se movió o se reemplazó.</translation>
    </message>
    <message>
        <source>Nothing was changed, because later work would be lost.</source>
        <translation>No se cambió nada porque se perdería trabajo posterior.</translation>
    </message>
    <message>
        <source>Nothing was changed, because it could not be recorded. %1</source>
        <translation>No se cambió nada porque no se pudo registrar. %1</translation>
    </message>
    <message>
        <source>Rehearsal %1 has been applied already.</source>
        <translation>El ensayo %1 ya se aplicó.</translation>
    </message>
    <message>
        <source>Nothing was changed, because some of the changes cannot be applied.</source>
        <translation>No se cambió nada porque algunos de los cambios no se pueden aplicar.</translation>
    </message>
    <message>
        <source>Rehearsal %1 is not applied, so there is nothing to undo.</source>
        <translation>El ensayo %1 no está aplicado, así que no hay nada que deshacer.</translation>
    </message>
    <message>
        <source>A rehearsal that was interrupted cannot be discarded.</source>
        <translation>Un ensayo que quedó interrumpido no se puede descartar.</translation>
    </message>
    <message>
        <source>The content is not text.</source>
        <translation>El contenido no es texto.</translation>
    </message>
    <message>
        <source>The content is too large to show.</source>
        <translation>El contenido es demasiado grande para mostrarlo.</translation>
    </message>
    <message>
        <source>file, mode %1</source>
        <translation>archivo, modo %1</translation>
    </message>
    <message>
        <source>folder, mode %1</source>
        <translation>carpeta, modo %1</translation>
    </message>
    <message>
        <source>link to %1</source>
        <translation>enlace a %1</translation>
    </message>
    <message>
        <source>named pipe, mode %1</source>
        <translation>tubería con nombre, modo %1</translation>
    </message>
    <message>
        <source>socket or device</source>
        <translation>socket o dispositivo</translation>
    </message>
    <message>
        <source>added</source>
        <translation>añadido</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>modificado</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>eliminado</translation>
    </message>
    <message>
        <source>Through %1, git could run code outside the sandbox.</source>
        <translation>Mediante %1, git podría ejecutar código fuera del sandbox.</translation>
    </message>
    <message>
        <source>Cannot compare this with the command&apos;s result: %1</source>
        <translation>No se puede comparar con el resultado del comando: %1</translation>
    </message>
    <message>
        <source>It was changed from outside while the command ran.</source>
        <translation>Se modificó desde fuera mientras se ejecutaba el comando.</translation>
    </message>
    <message>
        <source>The command changes more files than the limit of %1.</source>
        <translation>El comando modifica más archivos que el límite de %1.</translation>
    </message>
    <message>
        <source>The command writes more than the limit of %1 MiB.</source>
        <translation>El comando escribe más que el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>The command changes folders nested deeper than the limit of %1.</source>
        <translation>El comando modifica carpetas cuya profundidad supera el límite de %1.</translation>
    </message>
    <message>
        <source>This folder cannot be rehearsed in, because no overlay can cover the mount point %1 inside it.</source>
        <translation>No se puede ensayar en esta carpeta porque ningún overlay puede cubrir el punto de montaje %1 que contiene.</translation>
    </message>
    <message>
        <source>It lies on the way to the protected path %1.</source>
        <translation>Forma parte del camino hacia la ruta protegida %1.</translation>
    </message>
    <message>
        <source>A rename probably failed only because of the rehearsal: its overlay cannot rename a folder that already exists. A real run can.</source>
        <translation>Es probable que un cambio de nombre fallara solo por tratarse de un ensayo: su overlay no puede renombrar una carpeta que ya existe. Una ejecución real sí puede.</translation>
    </message>
    <message>
        <source>A write probably failed only because of the rehearsal: its overlay cannot change a file or folder that has another owner or group than yours.</source>
        <translation>Es probable que una escritura fallara solo por tratarse de un ensayo: su overlay no puede modificar un archivo o una carpeta de otro propietario u otro grupo.</translation>
    </message>
    <message>
        <source>A rehearsal needs overlays, and none could be mounted here. %1</source>
        <translation>Un ensayo necesita overlays, y aquí no se pudo montar ninguno. %1</translation>
    </message>
    <message>
        <source>A rehearsal has no network.</source>
        <translation>Un ensayo no tiene red.</translation>
    </message>
    <message>
        <source>The rehearsal was not kept. %1</source>
        <translation>No se conservó el ensayo. %1</translation>
    </message>
    <message>
        <source>A rehearsal needs overlays, which only the Linux sandbox has.</source>
        <translation>Un ensayo necesita overlays, que solo tiene el sandbox de Linux.</translation>
    </message>
    <message>
        <source>There is no rehearsal “%1”. See “cordon rehearse list”.</source>
        <translation>No existe el ensayo «%1». Consulte «cordon rehearse list».</translation>
    </message>
    <message>
        <source>This rehearsal is damaged, or a newer Cordon stored it.</source>
        <translation>Este ensayo está dañado o lo guardó un Cordon más reciente.</translation>
    </message>
    <message>
        <source>not applied</source>
        <translation>sin aplicar</translation>
    </message>
    <message>
        <source>half applied</source>
        <translation>aplicado a medias</translation>
    </message>
    <message>
        <source>applied</source>
        <translation>aplicado</translation>
    </message>
    <message>
        <source>half undone</source>
        <translation>deshecho a medias</translation>
    </message>
    <message>
        <source>undone</source>
        <translation>deshecho</translation>
    </message>
    <message>
        <source>No file would change.</source>
        <translation>No cambiaría ningún archivo.</translation>
    </message>
    <message>
        <source>Added: %1. Changed: %2. Deleted: %3.</source>
        <translation>Añadidos: %1. Modificados: %2. Eliminados: %3.</translation>
    </message>
    <message>
        <source>Cannot remove this: %1</source>
        <translation>No se puede eliminar: %1</translation>
    </message>
    <message>
        <source>It is only rehearsed, and changes nothing.</source>
        <translation>Solo se ensaya, y no cambia nada.</translation>
    </message>
    <message>
        <source>A rehearsal needs overlays, and bubblewrap %1 has none. Install bubblewrap 0.11 or newer.</source>
        <translation>Un ensayo necesita overlays, y bubblewrap %1 no los admite. Instale bubblewrap 0.11 o posterior.</translation>
    </message>
    <message>
        <source>%1 was empty in the rehearsal, because it holds a mount point.</source>
        <translation>%1 estaba vacío en el ensayo, porque contiene un punto de montaje.</translation>
    </message>
    <message>
        <source>%1 was read-only in the rehearsal. A real run can write it.</source>
        <translation>%1 era de solo lectura en el ensayo. Una ejecución real puede escribir en él.</translation>
    </message>
    <message>
        <source>With undo: go on where somebody else has written since.</source>
        <translation>Con undo: continuar aunque otro haya escrito después.</translation>
    </message>
    <message>
        <source>Nothing is lost: “cordon rehearse apply %1” finishes the changes, and “cordon rehearse undo %1” takes them back.</source>
        <translation>No se ha perdido nada: «cordon rehearse apply %1» termina los cambios y «cordon rehearse undo %1» los deshace.</translation>
    </message>
    <message>
        <source>All was applied but for the files that somebody wrote meanwhile. To take it back: cordon rehearse undo %1</source>
        <translation>Se aplicó todo salvo los archivos que alguien escribió entretanto. Para deshacerlo: cordon rehearse undo %1</translation>
    </message>
    <message>
        <source>The store no longer holds what rehearsal %1 replaced.</source>
        <translation>El almacén ya no contiene lo que reemplazó el ensayo %1.</translation>
    </message>
</context>
<context>
    <name>Run</name>
    <message>
        <source>The command did not run, because it could not be recorded. %1</source>
        <translation>El comando no se ejecutó porque no se pudo registrar. %1</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>No se puede iniciar %1: %2</translation>
    </message>
    <message>
        <source>Cannot connect the command&apos;s streams: %1</source>
        <translation>No se pueden conectar los flujos del comando: %1</translation>
    </message>
    <message>
        <source>Refused. %1</source>
        <translation>Rechazado. %1</translation>
    </message>
    <message>
        <source>A person approved it.</source>
        <translation>Lo aprobó una persona.</translation>
    </message>
    <message>
        <source>It was approved for this session.</source>
        <translation>Se aprobó para esta sesión.</translation>
    </message>
    <message>
        <source>The judge refused the command: %1</source>
        <translation>El revisor rechazó el comando: %1</translation>
    </message>
    <message>
        <source>This command runs without a sandbox. %1</source>
        <translation>Este comando se ejecuta sin sandbox. %1</translation>
    </message>
    <message>
        <source>This command stays in the sandbox, because sandbox.allowUnsandboxedCommands is false.</source>
        <translation>Este comando permanece en el sandbox porque sandbox.allowUnsandboxedCommands es false.</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Esa carpeta no existe.</translation>
    </message>
    <message>
        <source>This session&apos;s workspace has been moved or replaced. Start a new session.</source>
        <translation>El espacio de trabajo de esta sesión se movió o se reemplazó. Inicie una sesión nueva.</translation>
    </message>
    <message>
        <source>A sandboxed command cannot start here. %1</source>
        <translation>Aquí no se puede iniciar un comando en el sandbox. %1</translation>
    </message>
    <message>
        <source>The command was stopped at its time limit of %1 s.</source>
        <translation>El comando se detuvo al alcanzar su límite de tiempo de %1 s.</translation>
    </message>
    <message>
        <source>%1: command not found</source>
        <translation>%1: comando no encontrado</translation>
    </message>
    <message>
        <source>“cordon run” cannot start inside the sandbox. Make it the whole command, and put any cd, pipe or redirect into its --command.</source>
        <translation>«cordon run» no puede iniciarse dentro del sandbox. Úselo como comando único y ponga los cd, las tuberías y las redirecciones dentro de su --command.</translation>
    </message>
    <message>
        <source>Only the control center starts this program. Use “cordon run”.</source>
        <translation>Solo el centro de control inicia este programa. Use «cordon run».</translation>
    </message>
    <message>
        <source>It was approved for this project.</source>
        <translation>Se aprobó para este proyecto.</translation>
    </message>
    <message>
        <source>Processes of this command keep running in the session. Their further output goes to “cordon logs %1”.</source>
        <translation>Hay procesos de este comando que siguen ejecutándose en la sesión. Su salida posterior va a «cordon logs %1».</translation>
    </message>
    <message>
        <source>The window’s request was not understood. Restart the control center.</source>
        <translation>No se entendió la solicitud de la ventana. Reinicie el centro de control.</translation>
    </message>
    <message>
        <source>A rehearsal cannot run on the real files.</source>
        <translation>Un ensayo no puede ejecutarse sobre los archivos reales.</translation>
    </message>
    <message>
        <source>Your real HOME did not change: %1 is this workspace&apos;s own, and only its sandboxed commands see it.</source>
        <translation>Su HOME real no ha cambiado: %1 es propio de este espacio de trabajo y solo lo ven sus comandos en el sandbox.</translation>
    </message>
    <message>
        <source>It names %1, which the rule “%2” denies, and only a sandbox could enforce that.</source>
        <translation>Nombra %1, que la regla «%2» deniega, y solo un sandbox podría hacerla cumplir.</translation>
    </message>
    <message>
        <source>%1 stays closed, because nobody allowed it to be read.</source>
        <translation>%1 sigue cerrada, porque nadie permitió leerla.</translation>
    </message>
    <message>
        <source>It lies outside the project. Its secret files, such as .env, stay hidden.</source>
        <translation>Está fuera del proyecto. Sus archivos secretos, como .env, siguen ocultos.</translation>
    </message>
    <message>
        <source>The project depends on it. Its secret files, such as .env, stay hidden.</source>
        <translation>El proyecto depende de ella. Sus archivos secretos, como .env, siguen ocultos.</translation>
    </message>
    <message>
        <source>%1 stays closed. %2</source>
        <translation>%1 sigue cerrada. %2</translation>
    </message>
    <message>
        <source>A run needs %1 free file descriptors. Raise the limit with “ulimit -n”.</source>
        <translation>Una ejecución necesita %1 descriptores de archivo libres. Aumente el límite con «ulimit -n».</translation>
    </message>
    <message>
        <source>A sandboxed command cannot start, because the system&apos;s programs are hidden. %1 To close what lies outside the project, set sandbox.filesystem.readScope to “minimal” instead.</source>
        <translation>Un comando en el sandbox no puede iniciarse, porque los programas del sistema están ocultos. %1 Para cerrar lo que queda fuera del proyecto, establece en su lugar sandbox.filesystem.readScope en «minimal».</translation>
    </message>
    <message>
        <source>The processes that the command left running were ended with it. To keep a server running, start it as the whole command of “cordon run --background”.</source>
        <translation>Los procesos que el comando dejó en ejecución terminaron con él. Para mantener un servidor en marcha, inícielo como único comando de «cordon run --background».</translation>
    </message>
    <message>
        <source>lsof and fuser cannot see into other runs. Port %1 belongs to process %2 (%3). End it with “kill %2” or “cordon stop %4”.</source>
        <translation>lsof y fuser no ven el interior de otras ejecuciones. El puerto %1 pertenece al proceso %2 (%3). Termínelo con «kill %2» o «cordon stop %4».</translation>
    </message>
    <message>
        <source>%1 The judge gave no verdict. %2</source>
        <translation>%1 El revisor no dio un veredicto. %2</translation>
    </message>
</context>
<context>
    <name>Running</name>
    <message>
        <source>This command takes no arguments.</source>
        <translation>Este comando no admite argumentos.</translation>
    </message>
    <message>
        <source>in the background</source>
        <translation>en segundo plano</translation>
    </message>
    <message>
        <source>in the foreground</source>
        <translation>en primer plano</translation>
    </message>
    <message>
        <source>ended with %1</source>
        <translation>terminó con %1</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>cierre forzado</translation>
    </message>
    <message>
        <source>sandbox</source>
        <translation>sandbox</translation>
    </message>
    <message>
        <source>host</source>
        <translation>equipo</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agente</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Espacio de trabajo</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>No command is running.</source>
        <translation>No hay ningún comando en ejecución.</translation>
    </message>
    <message numerus="yes">
        <source>%n earlier byte(s) of output are no longer kept.</source>
        <translation>
            <numerusform>Ya no se conserva %n byte anterior de la salida.</numerusform>
            <numerusform>Ya no se conservan %n bytes anteriores de la salida.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the ID of one run.</source>
        <translation>Indique el ID de una ejecución.</translation>
    </message>
    <message>
        <source>Choose either --follow or --json.</source>
        <translation>Elija --follow o --json, pero no ambos.</translation>
    </message>
    <message>
        <source>Run %1 is in the foreground: its output goes to its caller.</source>
        <translation>La ejecución %1 está en primer plano: su salida va a quien la inició.</translation>
    </message>
    <message>
        <source>Stopped run %1.</source>
        <translation>Se detuvo la ejecución %1.</translation>
    </message>
    <message>
        <source>Run %1 had already ended.</source>
        <translation>La ejecución %1 ya había terminado.</translation>
    </message>
    <message>
        <source>List the commands that are running.</source>
        <translation>Listar los comandos en ejecución.</translation>
    </message>
    <message>
        <source>Include the background runs that have ended.</source>
        <translation>Incluir las ejecuciones en segundo plano que ya terminaron.</translation>
    </message>
    <message>
        <source>Print the latest output of a background run.</source>
        <translation>Mostrar la salida más reciente de una ejecución en segundo plano.</translation>
    </message>
    <message>
        <source>Keep printing until the run ends.</source>
        <translation>Seguir mostrando la salida hasta que termine la ejecución.</translation>
    </message>
    <message>
        <source>Stop a running command and all that it started.</source>
        <translation>Detener un comando en ejecución y todo lo que haya iniciado.</translation>
    </message>
    <message>
        <source>Once the command is allowed, print its ID and leave it running.</source>
        <translation>Una vez permitido el comando, mostrar su ID y dejarlo en ejecución.</translation>
    </message>
    <message>
        <source>With --background: go on reading this pipe or file.</source>
        <translation>Con --background: seguir leyendo esta tubería o este archivo.</translation>
    </message>
    <message>
        <source>With --background: print JSON.</source>
        <translation>Con --background: mostrar la salida en JSON.</translation>
    </message>
    <message>
        <source>--json and --keep-stdin need --background. See also --report.</source>
        <translation>--json y --keep-stdin requieren --background. Consulte también --report.</translation>
    </message>
    <message>
        <source>Cannot start the background process: %1</source>
        <translation>No se puede iniciar el proceso en segundo plano: %1</translation>
    </message>
    <message>
        <source>Cannot read the run&apos;s output: %1</source>
        <translation>No se puede leer la salida de la ejecución: %1</translation>
    </message>
    <message>
        <source>The run&apos;s output is damaged, or a newer Cordon wrote it.</source>
        <translation>La salida de la ejecución está dañada o la escribió un Cordon más reciente.</translation>
    </message>
    <message>
        <source>Cannot store the run&apos;s output: %1</source>
        <translation>No se puede guardar la salida de la ejecución: %1</translation>
    </message>
    <message>
        <source>Run %1 belongs to another container. Stop it from there.</source>
        <translation>La ejecución %1 pertenece a otro contenedor. Deténgala desde allí.</translation>
    </message>
    <message>
        <source>Cannot stop run %1: %2</source>
        <translation>No se puede detener la ejecución %1: %2</translation>
    </message>
    <message>
        <source>Several runs start with “%1”. Give more of the ID.</source>
        <translation>Varias ejecuciones empiezan por «%1». Indique más caracteres del ID.</translation>
    </message>
    <message>
        <source>There is no run “%1”. See “cordon ps --all”.</source>
        <translation>No existe la ejecución «%1». Consulte «cordon ps --all».</translation>
    </message>
    <message>
        <source>Run %1 did not stop.</source>
        <translation>La ejecución %1 no se detuvo.</translation>
    </message>
    <message>
        <source>Cannot add the command to the list of runs: %1</source>
        <translation>No se puede añadir el comando a la lista de ejecuciones: %1</translation>
    </message>
    <message>
        <source>left running</source>
        <translation>con procesos en marcha</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Puertos</translation>
    </message>
    <message>
        <source>With --session: end what is left running when the calling program ends.</source>
        <translation>Con --session: terminar lo que siga en ejecución cuando termine el programa que llama.</translation>
    </message>
    <message>
        <source>The list of runs cannot be seen from inside this sandbox. Only a command of a named session can see it, on Linux.</source>
        <translation>La lista de ejecuciones no se ve desde este sandbox. Solo puede verla un comando de una sesión con nombre, en Linux.</translation>
    </message>
</context>
<context>
    <name>SandboxPage</name>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Entorno</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>Credenciales</translation>
    </message>
</context>
<context>
    <name>Secrets</name>
    <message>
        <source>Cordon refused this tool, because it would show a secret in %1.</source>
        <translation>Cordon rechazó esta herramienta porque mostraría un secreto de %1.</translation>
    </message>
    <message>
        <source>Run cat, grep or sed as a shell command: there, only the secret values are masked.</source>
        <translation>Ejecute cat, grep o sed como comando de shell: ahí solo se enmascaran los valores secretos.</translation>
    </message>
    <message>
        <source>Refused: %1 stands for a secret that Cordon hid, and is not its value. Let the program read the variable, and change other lines of the file without rewriting this one.</source>
        <translation>Rechazado: %1 representa un secreto que Cordon ocultó y no es su valor. Deje que el programa lea la variable y cambie las demás líneas del archivo sin reescribir esta.</translation>
    </message>
    <message>
        <source>The list of masked values is damaged, or a newer Cordon wrote it. Delete it to start a new one.</source>
        <translation>La lista de valores enmascarados está dañada o la escribió un Cordon más reciente. Elimínela para empezar una nueva.</translation>
    </message>
    <message>
        <source>Cannot save the list of masked values: %1</source>
        <translation>No se puede guardar la lista de valores enmascarados: %1</translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>A newer version of Cordon wrote this file.</source>
        <translation>Una versión más reciente de Cordon escribió este archivo.</translation>
    </message>
    <message>
        <source>This session&apos;s file is damaged. Delete it, or use another session.</source>
        <translation>El archivo de esta sesión está dañado. Elimínelo o use otra sesión.</translation>
    </message>
    <message>
        <source>A session&apos;s id can have at most %1 characters.</source>
        <translation>El ID de una sesión puede tener como máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>Cannot record the session: %1</source>
        <translation>No se puede registrar la sesión: %1</translation>
    </message>
    <message>
        <source>The workspace of session “%1”, %2, is gone. Start a new session.</source>
        <translation>El espacio de trabajo de la sesión «%1», %2, ya no existe. Inicie una sesión nueva.</translation>
    </message>
    <message>
        <source>Cannot end the session&apos;s grants: %1</source>
        <translation>No se pueden retirar los permisos de la sesión: %1</translation>
    </message>
</context>
<context>
    <name>Sessions</name>
    <message>
        <source>Last active</source>
        <translation>Última actividad</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>Refusals</source>
        <translation>Rechazos</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En ejecución</translation>
    </message>
    <message>
        <source>There is no session yet.</source>
        <translation>Todavía no hay ninguna sesión.</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Sesión</translation>
    </message>
    <message>
        <source>Allowed: %1. Refused: %2.</source>
        <translation>Permitidas: %1. Rechazadas: %2.</translation>
    </message>
    <message>
        <source>Session %1 has ended. Runs stopped: %2. Grants ended: %3.</source>
        <translation>La sesión %1 ha terminado. Ejecuciones detenidas: %2. Permisos retirados: %3.</translation>
    </message>
    <message>
        <source>Expected no argument, “show ID” or “end ID”.</source>
        <translation>Se esperaba «show ID», «end ID» o ningún argumento.</translation>
    </message>
    <message>
        <source>Show what each session did, or end one.</source>
        <translation>Mostrar lo que hizo cada sesión, o terminar una.</translation>
    </message>
    <message>
        <source>List every session, and not just the latest 20.</source>
        <translation>Listar todas las sesiones, y no solo las 20 últimas.</translation>
    </message>
    <message>
        <source>There is no session “%1”. See “cordon sessions”.</source>
        <translation>No existe la sesión «%1». Consulte «cordon sessions».</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>Credenciales</translation>
    </message>
    <message>
        <source>Several sessions start with “%1”. Give more of the ID.</source>
        <translation>Varias sesiones empiezan por «%1». Escriba más del ID.</translation>
    </message>
</context>
<context>
    <name>SettingKeys</name>
    <message>
        <source>Run commands in the sandbox</source>
        <translation>Ejecutar los comandos en el sandbox</translation>
    </message>
    <message>
        <source>When off, commands run on the host with all of your access.</source>
        <translation>Si se desactiva, los comandos se ejecutan en el equipo con el mismo acceso que usted.</translation>
    </message>
    <message>
        <source>Refuse commands when the sandbox cannot start</source>
        <translation>Rechazar los comandos si el sandbox no puede iniciarse</translation>
    </message>
    <message>
        <source>When off, they run on the host instead, and each run says so.</source>
        <translation>Si se desactiva, se ejecutan en el equipo y cada ejecución lo advierte.</translation>
    </message>
    <message>
        <source>Let commands ask to leave the sandbox</source>
        <translation>Permitir que los comandos pidan salir del sandbox</translation>
    </message>
    <message>
        <source>A person answers each time. When off, such requests and excluded commands run in the sandbox.</source>
        <translation>Una persona responde cada vez. Si se desactiva, esas solicitudes y los comandos excluidos se ejecutan en el sandbox.</translation>
    </message>
    <message>
        <source>Skip review for sandboxed commands</source>
        <translation>Omitir la revisión de los comandos en el sandbox</translation>
    </message>
    <message>
        <source>Deny and ask rules still apply.</source>
        <translation>Las reglas de denegación y de consulta se siguen aplicando.</translation>
    </message>
    <message>
        <source>Commands that run outside the sandbox</source>
        <translation>Comandos que se ejecutan fuera del sandbox</translation>
    </message>
    <message>
        <source>They are reviewed as usual, and every part of a command must match. A convenience, not a boundary.</source>
        <translation>Se revisan como de costumbre, y todas las partes de un comando deben coincidir. Es una comodidad, no una barrera.</translation>
    </message>
    <message>
        <source>Path of bubblewrap</source>
        <translation>Ruta de bubblewrap</translation>
    </message>
    <message>
        <source>Leave it empty to use the system&apos;s.</source>
        <translation>Déjela vacía para usar el del sistema.</translation>
    </message>
    <message>
        <source>Variables to copy into the sandbox</source>
        <translation>Variables que se copian al sandbox</translation>
    </message>
    <message>
        <source>Names only. PATH, HOME, TMPDIR, TEMP and TMP are set by Cordon.</source>
        <translation>Solo nombres. Cordon define PATH, HOME, TMPDIR, TEMP y TMP.</translation>
    </message>
    <message>
        <source>Access to the workspace</source>
        <translation>Acceso al espacio de trabajo</translation>
    </message>
    <message>
        <source>Whether commands may change the workspace&apos;s files.</source>
        <translation>Si los comandos pueden modificar los archivos del espacio de trabajo.</translation>
    </message>
    <message>
        <source>What commands can read</source>
        <translation>Qué pueden leer los comandos</translation>
    </message>
    <message>
        <source>More writable paths</source>
        <translation>Otras rutas modificables</translation>
    </message>
    <message>
        <source>Commands may write here, besides the workspace and temporary folders.</source>
        <translation>Los comandos pueden escribir aquí, además de en el espacio de trabajo y las carpetas temporales.</translation>
    </message>
    <message>
        <source>Readable exceptions</source>
        <translation>Excepciones de lectura</translation>
    </message>
    <message>
        <source>Paths that stay readable inside an unreadable one.</source>
        <translation>Rutas que se pueden seguir leyendo dentro de una ruta sin lectura.</translation>
    </message>
    <message>
        <source>Read-only paths</source>
        <translation>Rutas de solo lectura</translation>
    </message>
    <message>
        <source>Commands cannot change these, even inside the workspace.</source>
        <translation>Los comandos no pueden modificarlas, ni siquiera dentro del espacio de trabajo.</translation>
    </message>
    <message>
        <source>Unreadable paths</source>
        <translation>Rutas ocultas</translation>
    </message>
    <message>
        <source>Commands cannot read these. Common credentials are unreadable already.</source>
        <translation>Los comandos no pueden leerlas. Las credenciales habituales ya están protegidas contra lectura.</translation>
    </message>
    <message>
        <source>Allow network access</source>
        <translation>Permitir el acceso a la red</translation>
    </message>
    <message>
        <source>When off, no host or port is reachable and nothing is asked, whatever is listed.</source>
        <translation>Si se desactiva, no se puede acceder a ningún host ni puerto y no se pregunta nada, digan lo que digan las listas.</translation>
    </message>
    <message>
        <source>Allowed hosts</source>
        <translation>Hosts permitidos</translation>
    </message>
    <message>
        <source>A host, *.example.com, * or an IP address, each with an optional port.</source>
        <translation>Un host, *.example.com, * o una dirección IP, con puerto opcional.</translation>
    </message>
    <message>
        <source>Denied hosts</source>
        <translation>Hosts denegados</translation>
    </message>
    <message>
        <source>A denied host is refused even if it is also allowed.</source>
        <translation>Un host denegado se rechaza aunque también esté permitido.</translation>
    </message>
    <message>
        <source>Refuse unlisted hosts without asking</source>
        <translation>Rechazar sin preguntar los hosts no listados</translation>
    </message>
    <message>
        <source>When off, the first connection to an unlisted host asks you.</source>
        <translation>Si se desactiva, se le pregunta en la primera conexión a un host no listado.</translation>
    </message>
    <message>
        <source>Allow only the administrator&apos;s hosts</source>
        <translation>Permitir solo los hosts del administrador</translation>
    </message>
    <message>
        <source>No other settings file and no approval adds a host.</source>
        <translation>Ningún otro archivo de configuración ni ninguna aprobación añade hosts.</translation>
    </message>
    <message>
        <source>Local ports</source>
        <translation>Puertos locales</translation>
    </message>
    <message>
        <source>Commands reach your services on these ports, and you reach the servers that they start there.</source>
        <translation>Los comandos acceden a los servicios de usted en estos puertos, y usted, a los servidores que inicien en ellos.</translation>
    </message>
    <message>
        <source>Open all local ports</source>
        <translation>Abrir todos los puertos locales</translation>
    </message>
    <message>
        <source>Commands reach every service on your loopback, except an upstream proxy and a local judge.</source>
        <translation>Los comandos acceden a todos los servicios del loopback del equipo, salvo un proxy de salida y un revisor local.</translation>
    </message>
    <message>
        <source>Unix sockets</source>
        <translation>Sockets Unix</translation>
    </message>
    <message>
        <source>Sockets of the host that commands may connect to.</source>
        <translation>Sockets del equipo a los que pueden conectarse los comandos.</translation>
    </message>
    <message>
        <source>Open all Unix sockets</source>
        <translation>Abrir todos los sockets Unix</translation>
    </message>
    <message>
        <source>Many of the host&apos;s sockets can start programs outside the sandbox.</source>
        <translation>Muchos sockets del equipo pueden iniciar programas fuera del sandbox.</translation>
    </message>
    <message>
        <source>Upstream HTTP proxy port</source>
        <translation>Puerto del proxy HTTP de salida</translation>
    </message>
    <message>
        <source>A proxy on your loopback, used after Cordon&apos;s own filter. 0 is none.</source>
        <translation>Un proxy en el loopback del equipo, que se usa después del filtro de Cordon. 0 significa ninguno.</translation>
    </message>
    <message>
        <source>Upstream SOCKS proxy port</source>
        <translation>Puerto del proxy SOCKS de salida</translation>
    </message>
    <message>
        <source>Toolchain discovery</source>
        <translation>Detección de herramientas</translation>
    </message>
    <message>
        <source>Finds toolchains from PATH without running them.</source>
        <translation>Busca herramientas a partir de PATH, sin ejecutarlas.</translation>
    </message>
    <message>
        <source>Toolchains to enable</source>
        <translation>Herramientas que se activan</translation>
    </message>
    <message>
        <source>Limits discovery to these names. When it is not set, all are enabled.</source>
        <translation>Limita la detección a estos nombres. Si no se define, se activan todas.</translation>
    </message>
    <message>
        <source>More toolchain folders</source>
        <translation>Más carpetas de herramientas</translation>
    </message>
    <message>
        <source>Mounted read-only and not added to PATH. An unreadable path stays unreadable.</source>
        <translation>Se montan en solo lectura y no se añaden a PATH. Una ruta sin lectura sigue sin poder leerse.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>What happens to a command that no rule decides: it runs, a model judges it, or you are asked.</source>
        <translation>Qué ocurre con un comando que ninguna regla decide: se ejecuta, lo juzga un modelo o se le pregunta a usted.</translation>
    </message>
    <message>
        <source>Allowed commands</source>
        <translation>Comandos permitidos</translation>
    </message>
    <message>
        <source>These run without a question. A rule is a prefix, or a pattern with *.</source>
        <translation>Se ejecutan sin preguntar. Una regla es un prefijo o un patrón con *.</translation>
    </message>
    <message>
        <source>Denied commands</source>
        <translation>Comandos denegados</translation>
    </message>
    <message>
        <source>These are refused in every mode.</source>
        <translation>Se rechazan en todos los modos.</translation>
    </message>
    <message>
        <source>Commands that always ask</source>
        <translation>Comandos que siempre se consultan</translation>
    </message>
    <message>
        <source>These go to a person in every mode.</source>
        <translation>Los decide una persona en todos los modos.</translation>
    </message>
    <message>
        <source>Judge&apos;s provider</source>
        <translation>Proveedor del modelo</translation>
    </message>
    <message>
        <source>Any OpenAI-compatible server, or Anthropic.</source>
        <translation>Cualquier servidor compatible con OpenAI, o Anthropic.</translation>
    </message>
    <message>
        <source>Judge&apos;s address</source>
        <translation>URL del modelo</translation>
    </message>
    <message>
        <source>The base URL of the API, such as http://localhost:11434/v1.</source>
        <translation>La URL base de la API, como http://localhost:11434/v1.</translation>
    </message>
    <message>
        <source>Variable that holds the API key</source>
        <translation>Variable que contiene la clave de API</translation>
    </message>
    <message>
        <source>The variable&apos;s name, never the key itself.</source>
        <translation>El nombre de la variable, nunca la propia clave.</translation>
    </message>
    <message>
        <source>Judge&apos;s model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>The model that reviews commands.</source>
        <translation>El modelo que revisa los comandos.</translation>
    </message>
    <message>
        <source>Models that a project may pick</source>
        <translation>Modelos que puede elegir un proyecto</translation>
    </message>
    <message>
        <source>A trusted project may choose its judge among these.</source>
        <translation>Un proyecto de confianza puede elegir su revisor entre estos.</translation>
    </message>
    <message>
        <source>Seconds to wait for the judge</source>
        <translation>Tiempo de espera del modelo (s)</translation>
    </message>
    <message>
        <source>With no verdict in time, you are asked.</source>
        <translation>Si no hay veredicto a tiempo, se le pregunta a usted.</translation>
    </message>
    <message>
        <source>Seconds to wait for an answer</source>
        <translation>Segundos de espera de una respuesta</translation>
    </message>
    <message>
        <source>With no answer in time, the request is refused.</source>
        <translation>Si no hay respuesta a tiempo, se rechaza la solicitud.</translation>
    </message>
    <message>
        <source>Most processes in a session</source>
        <translation>Máximo de procesos por sesión</translation>
    </message>
    <message>
        <source>On Linux, the command that takes a session past this is ended. Threads count too.</source>
        <translation>En Linux, se termina el comando con el que una sesión supera este número. Los hilos también cuentan.</translation>
    </message>
    <message>
        <source>Let commands use the GPU</source>
        <translation>Permitir que los comandos usen la GPU</translation>
    </message>
    <message>
        <source>On Linux, opens /dev/nvidia*, /dev/dri and /dev/kfd. A fault in their driver can let a command out of the sandbox.</source>
        <translation>En Linux, abre /dev/nvidia*, /dev/dri y /dev/kfd. Un fallo en su controlador puede dejar que un comando salga del sandbox.</translation>
    </message>
    <message>
        <source>The whole host except secrets; the same with HOME closed, but for the workspace, toolchains and settings; or only system folders, the workspace, toolchains and listed paths.</source>
        <translation>Todo el equipo salvo los secretos; lo mismo con HOME cerrado, excepto el espacio de trabajo, las herramientas y los ajustes; o solo las carpetas del sistema, el espacio de trabajo, las herramientas y las rutas indicadas.</translation>
    </message>
    <message>
        <source>Read as you without asking</source>
        <translation>Leer en su nombre sin preguntar</translation>
    </message>
    <message>
        <source>Repositories and registries, as HOST[:PORT][/PATH]. Commands never see the credential.</source>
        <translation>Repositorios y registros, como HOST[:PORT][/PATH]. Los comandos nunca ven la credencial.</translation>
    </message>
    <message>
        <source>Write as you without asking</source>
        <translation>Escribir en su nombre sin preguntar</translation>
    </message>
    <message>
        <source>As HOST[:PORT][/PATH]. It includes reading. What is irreversible still asks.</source>
        <translation>Como HOST[:PORT][/PATH]. Incluye la lectura. Lo irreversible se sigue preguntando.</translation>
    </message>
    <message>
        <source>Variables to lend</source>
        <translation>Variables que se prestan</translation>
    </message>
    <message>
        <source>As NAME=HOST[:PORT]. Commands get a stand-in, which becomes the real value in a header for that host.</source>
        <translation>Como NAME=HOST[:PORT]. Los comandos reciben un sustituto, que se convierte en el valor real en una cabecera para ese host.</translation>
    </message>
    <message>
        <source>Gigabytes kept for undo</source>
        <translation>Gigabytes reservados para deshacer</translation>
    </message>
    <message>
        <source>Past this size, the oldest runs can no longer be undone.</source>
        <translation>Por encima de este tamaño, las ejecuciones más antiguas ya no se pueden deshacer.</translation>
    </message>
    <message>
        <source>Days for which a run can be undone</source>
        <translation>Días durante los que se puede deshacer una ejecución</translation>
    </message>
    <message>
        <source>The saved copies of older runs are removed.</source>
        <translation>Las copias guardadas de ejecuciones más antiguas se eliminan.</translation>
    </message>
    <message>
        <source>Starter rules</source>
        <translation>Reglas iniciales</translation>
    </message>
    <message>
        <source>Skip review only where undo works</source>
        <translation>Omitir la revisión solo donde se puede deshacer</translation>
    </message>
    <message>
        <source>Wherever a command&apos;s changes cannot be undone, you are asked although review is off.</source>
        <translation>Donde no se pueden deshacer los cambios de un comando, se le pregunta aunque la revisión esté desactivada.</translation>
    </message>
    <message>
        <source>Groups of built-in rules. Your own deny and ask rules come before them.</source>
        <translation>Grupos de reglas incorporadas. Sus propias reglas de denegación y de consulta van antes.</translation>
    </message>
    <message>
        <source>How much the judge thinks</source>
        <translation>Cuánto razona el revisor</translation>
    </message>
    <message>
        <source>For a reasoning model. Less is quicker, and not every model takes every level.</source>
        <translation>Para un modelo que razona. Menos es más rápido, y no todos los modelos aceptan todos los niveles.</translation>
    </message>
    <message>
        <source>Tokens for the judge&apos;s reply</source>
        <translation>Tokens para la respuesta del revisor</translation>
    </message>
    <message>
        <source>Its thinking counts too. If they run out, you are asked.</source>
        <translation>Su razonamiento también cuenta. Si se agotan, se le pregunta a usted.</translation>
    </message>
</context>
<context>
    <name>SettingValue</name>
    <message>
        <source>On</source>
        <translation>Activado</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desactivado</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Read and write</source>
        <translation>Lectura y escritura</translation>
    </message>
    <message>
        <source>Read only</source>
        <translation>Solo lectura</translation>
    </message>
    <message>
        <source>The whole host</source>
        <translation>Todo el equipo</translation>
    </message>
    <message>
        <source>Only what is needed</source>
        <translation>Solo lo necesario</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automática</translation>
    </message>
    <message>
        <source>It runs</source>
        <translation>Se ejecuta</translation>
    </message>
    <message>
        <source>A model judges it</source>
        <translation>Lo juzga un modelo</translation>
    </message>
    <message>
        <source>You are asked</source>
        <translation>Preguntarme</translation>
    </message>
    <message>
        <source>OpenAI-compatible</source>
        <translation>Compatible con OpenAI</translation>
    </message>
    <message>
        <source>The project and its tools</source>
        <translation>El proyecto y sus herramientas</translation>
    </message>
    <message>
        <source>As the server decides</source>
        <translation>Lo que decida el servidor</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>A little</source>
        <translation>Poco</translation>
    </message>
    <message>
        <source>Moderately</source>
        <translation>Moderadamente</translation>
    </message>
    <message>
        <source>A lot</source>
        <translation>Mucho</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Expected “{”: the file must hold one JSON object, saved as UTF-8.</source>
        <translation>Se esperaba «{»: el archivo debe contener un solo objeto JSON, guardado en UTF-8.</translation>
    </message>
    <message>
        <source>Unexpected text after the closing “}”.</source>
        <translation>Texto inesperado después de la «}» de cierre.</translation>
    </message>
    <message>
        <source>The file ends before its brackets are closed.</source>
        <translation>El archivo termina antes de que se cierren sus llaves o corchetes.</translation>
    </message>
    <message>
        <source>This comment is never closed.</source>
        <translation>Este comentario no se cierra.</translation>
    </message>
    <message>
        <source>This string is not closed on its line, or holds a control character.</source>
        <translation>Esta cadena no se cierra en su línea o contiene un carácter de control.</translation>
    </message>
    <message>
        <source>This string is not UTF-8, or holds a bad escape. Write a backslash twice.</source>
        <translation>Esta cadena no está en UTF-8 o contiene una secuencia de escape incorrecta. Escriba dos veces cada barra invertida.</translation>
    </message>
    <message>
        <source>Expected a value. Text goes in straight double quotes.</source>
        <translation>Se esperaba un valor. El texto va entre comillas dobles rectas.</translation>
    </message>
    <message>
        <source>Expected a key in straight double quotes.</source>
        <translation>Se esperaba una clave entre comillas dobles rectas.</translation>
    </message>
    <message>
        <source>Expected “:” after the key.</source>
        <translation>Se esperaba «:» después de la clave.</translation>
    </message>
    <message>
        <source>The file is nested more than %1 levels deep.</source>
        <translation>El archivo tiene más de %1 niveles de anidamiento.</translation>
    </message>
    <message>
        <source>Expected “,” or “%1”.</source>
        <translation>Se esperaba «,» o «%1».</translation>
    </message>
    <message>
        <source>%1 is not a setting.</source>
        <translation>%1 no es un ajuste.</translation>
    </message>
    <message>
        <source>The managed settings lock %1.</source>
        <translation>La configuración administrada bloquea %1.</translation>
    </message>
    <message>
        <source>Another program changed this file, so it was not saved.</source>
        <translation>Otro programa modificó este archivo, así que no se guardó.</translation>
    </message>
    <message>
        <source>“%1” is not a value for %2.</source>
        <translation>«%1» no es un valor válido para %2.</translation>
    </message>
    <message>
        <source>%1 is not a list.</source>
        <translation>%1 no es una lista.</translation>
    </message>
    <message>
        <source>%1 is another tool&apos;s setting, which Cordon lacks.</source>
        <translation>%1 es un ajuste de otra herramienta, que Cordon no tiene.</translation>
    </message>
    <message>
        <source>%1 is up to the managed settings.</source>
        <translation>%1 depende de la configuración administrada.</translation>
    </message>
    <message>
        <source>Cordon has no rule like “%2” of %1.</source>
        <translation>Cordon no tiene ninguna regla como «%2» de %1.</translation>
    </message>
    <message>
        <source>%1 is ignored: only the managed settings may set it.</source>
        <translation>%1 se ignora: solo puede definirlo la configuración administrada.</translation>
    </message>
    <message>
        <source>%1 is not taken from another tool&apos;s settings. “cordon config import” brings it over.</source>
        <translation>%1 no se toma de la configuración de otra herramienta. «cordon config import» lo importa.</translation>
    </message>
    <message>
        <source>%1 is ignored: the managed settings lock it.</source>
        <translation>%1 se ignora: la configuración administrada lo bloquea.</translation>
    </message>
    <message>
        <source>%1 is ignored: a project cannot set it.</source>
        <translation>%1 se ignora: un proyecto no puede definirlo.</translation>
    </message>
    <message>
        <source>%1 is ignored: a project can only make it stricter.</source>
        <translation>%1 se ignora: un proyecto solo puede hacerlo más estricto.</translation>
    </message>
    <message>
        <source>%1 is ignored: a project can only pick one of your guard.judge.models.</source>
        <translation>%1 se ignora: un proyecto solo puede elegir uno de los modelos que usted tenga en guard.judge.models.</translation>
    </message>
    <message>
        <source>%1 is withheld: the workspace changed after you trusted it. See “cordon trust diff”.</source>
        <translation>%1 queda retenido: el espacio de trabajo cambió después de que usted confiara en él. Consulte «cordon trust diff».</translation>
    </message>
    <message>
        <source>%1 is withheld until you trust the workspace. See “cordon trust show”.</source>
        <translation>%1 queda retenido hasta que confíe en el espacio de trabajo. Consulte «cordon trust show».</translation>
    </message>
    <message>
        <source>%1 cannot add a name that another settings file leaves out.</source>
        <translation>%1 no puede añadir un nombre que otro archivo de configuración excluye.</translation>
    </message>
    <message>
        <source>%1 cannot open “%2”: the managed settings deny it.</source>
        <translation>%1 no puede abrir «%2»: la configuración administrada lo deniega.</translation>
    </message>
    <message>
        <source>%1 cannot add hosts such as “%2”: only those of the managed settings count.</source>
        <translation>%1 no puede añadir hosts como «%2»: solo cuentan los de la configuración administrada.</translation>
    </message>
    <message>
        <source>%1 refuses %2, which holds the judge&apos;s key.</source>
        <translation>%1 rechaza %2, que contiene la clave del revisor.</translation>
    </message>
    <message>
        <source>version must be a number, such as %1.</source>
        <translation>version debe ser un número, como %1.</translation>
    </message>
    <message>
        <source>This file has format version %1, and this Cordon reads up to %2. Update Cordon.</source>
        <translation>Este archivo tiene la versión de formato %1, y este Cordon lee hasta la %2. Actualice Cordon.</translation>
    </message>
    <message>
        <source>%1 must be an object in braces.</source>
        <translation>%1 debe ser un objeto entre llaves.</translation>
    </message>
    <message>
        <source>%1 can only be &quot;%2&quot;.</source>
        <translation>%1 solo puede ser &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>%1 is set more than once in this file. The last value counts.</source>
        <translation>%1 se define más de una vez en este archivo. Cuenta el último valor.</translation>
    </message>
    <message>
        <source>%1 must be a list in square brackets.</source>
        <translation>%1 debe ser una lista entre corchetes.</translation>
    </message>
    <message>
        <source>%1 appears more than once in this file. Each of the lists counts.</source>
        <translation>%1 aparece más de una vez en este archivo. Cuentan todas las listas.</translation>
    </message>
    <message>
        <source>“%2” in %1 holds an invisible character, so it may not match what you meant.</source>
        <translation>«%2» en %1 contiene un carácter invisible, así que quizá no coincida con lo que pretendía.</translation>
    </message>
    <message>
        <source>%1 holds “%2”, which is not a whole Bash(…) rule.</source>
        <translation>%1 contiene «%2», que no es una regla Bash(…) completa.</translation>
    </message>
    <message>
        <source>%1 has no effect as one key. Nest its parts as objects.</source>
        <translation>%1 no tiene efecto como una sola clave. Anide sus partes como objetos.</translation>
    </message>
    <message>
        <source>%1 is not a setting. Did you mean %2?</source>
        <translation>%1 no es un ajuste. ¿Quiso decir %2?</translation>
    </message>
    <message>
        <source>There is no such settings file.</source>
        <translation>Ese archivo de configuración no existe.</translation>
    </message>
    <message>
        <source>%1 must be text in double quotes.</source>
        <translation>%1 debe ser un texto entre comillas dobles.</translation>
    </message>
    <message>
        <source>%1 must be the name of a variable, never the key itself.</source>
        <translation>%1 debe ser el nombre de una variable, nunca la propia clave.</translation>
    </message>
    <message>
        <source>%1 must be an absolute path.</source>
        <translation>%1 debe ser una ruta absoluta.</translation>
    </message>
    <message>
        <source>%1 must start with http:// or https://.</source>
        <translation>%1 debe empezar por http:// o https://.</translation>
    </message>
    <message>
        <source>%1 must be one of: %2.</source>
        <translation>%1 debe ser uno de estos valores: %2.</translation>
    </message>
    <message>
        <source>%1 must be true or false, without quotes.</source>
        <translation>%1 debe ser true o false, sin comillas.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3.</source>
        <translation>%1 debe ser un número entero entre %2 y %3.</translation>
    </message>
    <message>
        <source>Each item of %1 must be a whole number from %2 to %3.</source>
        <translation>Cada elemento de %1 debe ser un número entero entre %2 y %3.</translation>
    </message>
    <message>
        <source>Each item of %1 must be text in double quotes.</source>
        <translation>Cada elemento de %1 debe ser un texto entre comillas dobles.</translation>
    </message>
    <message>
        <source>An item of %1 holds a NUL character.</source>
        <translation>Un elemento de %1 contiene un carácter NUL.</translation>
    </message>
    <message>
        <source>%1 does not take an empty item.</source>
        <translation>%1 no admite elementos vacíos.</translation>
    </message>
    <message>
        <source>%1 takes only the names of variables, without values or patterns.</source>
        <translation>%1 solo admite nombres de variables, sin valores ni patrones.</translation>
    </message>
    <message>
        <source>%1 refuses %2, which Cordon sets itself.</source>
        <translation>%1 rechaza %2, que define el propio Cordon.</translation>
    </message>
    <message>
        <source>%1 does not know “%2”. The toolchains are: %3.</source>
        <translation>%1 no reconoce «%2». Las herramientas son: %3.</translation>
    </message>
    <message>
        <source>In your own settings %1 takes only absolute paths, not “%2”.</source>
        <translation>En su propia configuración, %1 solo admite rutas absolutas, no «%2».</translation>
    </message>
    <message>
        <source>A preset is not stored. Use “cordon config preset NAME”.</source>
        <translation>El perfil no se guarda. Use «cordon config preset NOMBRE».</translation>
    </message>
    <message>
        <source>“%2” in %1 matches no command. Write only what is inside the brackets.</source>
        <translation>«%2» en %1 no coincide con ningún comando. Escriba solo lo que va entre paréntesis.</translation>
    </message>
    <message>
        <source>“%2” in %1 is taken as a name in the workspace. Only ~ and $HOME are expanded.</source>
        <translation>«%2» en %1 se toma como un nombre del espacio de trabajo. Solo se expanden ~ y $HOME.</translation>
    </message>
    <message>
        <source>The brace lists in %1 are too large. Those of one file may stand for at most %2 entries.</source>
        <translation>Las listas entre llaves de %1 son demasiado grandes. Las de un archivo pueden representar como máximo %2 entradas.</translation>
    </message>
    <message>
        <source>%1 holds “%2”, which has no effect without its closing bracket.</source>
        <translation>%1 contiene «%2», que no tiene efecto sin el paréntesis de cierre.</translation>
    </message>
    <message>
        <source>%1 takes only HOST[:PORT][/PATH], without a scheme or a wildcard.</source>
        <translation>%1 solo admite HOST[:PORT][/PATH], sin esquema ni comodines.</translation>
    </message>
    <message>
        <source>%1 takes only NAME=HOST[:PORT], never the value itself.</source>
        <translation>%1 solo admite NAME=HOST[:PORT], nunca el valor en sí.</translation>
    </message>
    <message>
        <source>“%2” in %1 has a stray space. The path is denied both with and without it.</source>
        <translation>«%2» en %1 tiene un espacio de más. La ruta se deniega con él y sin él.</translation>
    </message>
    <message>
        <source>“%2” in %1 counts only as written, with its spaces and braces.</source>
        <translation>«%2» en %1 solo cuenta tal como está escrito, con sus espacios y llaves.</translation>
    </message>
    <message>
        <source>%1 is not a list. Give it one value with “set”, or remove it with no value.</source>
        <translation>%1 no es una lista. Dele un valor con «set», o quítelo sin indicar valor.</translation>
    </message>
    <message>
        <source>Only a person can change Cordon&apos;s settings. Ask the user to run this command in their own terminal.</source>
        <translation>Solo una persona puede cambiar los ajustes de Cordon. Pida al usuario que ejecute este comando en su propia terminal.</translation>
    </message>
    <message>
        <source>%1 does not know “%2”. It takes: %3.</source>
        <translation>%1 no conoce «%2». Admite: %3.</translation>
    </message>
    <message>
        <source>%1 holds “%2”, which names no tool and has no effect. Write it as Bash(…), Read(…) or Edit(…).</source>
        <translation>%1 contiene «%2», que no nombra ninguna herramienta y no tiene efecto. Escríbalo como Bash(…), Read(…) o Edit(…).</translation>
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>The command is nested more than %1 levels deep.</source>
        <translation>El comando tiene más de %1 niveles de anidamiento.</translation>
    </message>
    <message>
        <source>The syntax near character %1 is too unusual to review.</source>
        <translation>La sintaxis cerca del carácter %1 es demasiado inusual para revisarla.</translation>
    </message>
    <message>
        <source>The command does not parse: “%1” is unexpected at character %2.</source>
        <translation>No se puede analizar el comando: no se esperaba «%1» en el carácter %2.</translation>
    </message>
    <message>
        <source>The command does not parse: it ends before a quote, a bracket or a statement does.</source>
        <translation>No se puede analizar el comando: termina sin cerrar unas comillas, un paréntesis o una sentencia.</translation>
    </message>
    <message>
        <source>The command is too intricate to review.</source>
        <translation>El comando es demasiado complejo para revisarlo.</translation>
    </message>
</context>
<context>
    <name>Signing</name>
    <message>
        <source>Nothing was signed as you.</source>
        <translation>No se firmó nada en su nombre.</translation>
    </message>
    <message>
        <source>The signer ran in the sandbox, without your keys.</source>
        <translation>El programa de firma se ejecutó en el sandbox, sin sus claves.</translation>
    </message>
    <message>
        <source>Set user.signingKey and the signer in ~/.gitconfig, or in a file that it includes.</source>
        <translation>Defina user.signingKey y el programa de firma en ~/.gitconfig o en un archivo que este incluya.</translation>
    </message>
    <message>
        <source>“%1” is not installed, is not named in your own git configuration, or lies where commands can write.</source>
        <translation>«%1» no está instalado, no figura en su propia configuración de git o está donde los comandos pueden escribir.</translation>
    </message>
    <message>
        <source>Your own git configuration does not name the key “%1”.</source>
        <translation>Su propia configuración de git no nombra la clave «%1».</translation>
    </message>
    <message>
        <source>Only commits and tags are signed, and this is neither.</source>
        <translation>Solo se firman commits y etiquetas, y esto no es ninguna de las dos cosas.</translation>
    </message>
    <message>
        <source>Sign the commit “%1” as %2.</source>
        <translation>Firmar el commit «%1» como %2.</translation>
    </message>
    <message>
        <source>Sign the tag %1 as %2.</source>
        <translation>Firmar la etiqueta %1 como %2.</translation>
    </message>
    <message>
        <source>Others will take it for your own work. The key is %1.</source>
        <translation>Los demás lo tomarán por trabajo suyo. La clave es %1.</translation>
    </message>
    <message>
        <source>Your signer failed.</source>
        <translation>Su programa de firma falló.</translation>
    </message>
    <message>
        <source>Cordon cannot ask for a passphrase. Load your key with “ssh-add”.</source>
        <translation>Cordon no puede pedir una frase de paso. Cargue su clave con «ssh-add».</translation>
    </message>
    <message>
        <source>Your gpg.ssh.defaultKeyCommand gave no key.</source>
        <translation>Su gpg.ssh.defaultKeyCommand no dio ninguna clave.</translation>
    </message>
    <message>
        <source>Signatures could not be verified.</source>
        <translation>No se pudieron verificar las firmas.</translation>
    </message>
    <message>
        <source>The sandbox cannot read your list of revoked keys.</source>
        <translation>El sandbox no puede leer su lista de claves revocadas.</translation>
    </message>
    <message>
        <source>%1 is no list of allowed signers.</source>
        <translation>%1 no es una lista de firmantes permitidos.</translation>
    </message>
    <message>
        <source>Check that “git commit -S” works in a terminal. That also unlocks the key.</source>
        <translation>Compruebe que «git commit -S» funciona en un terminal. Eso también desbloquea la clave.</translation>
    </message>
</context>
<context>
    <name>Ssh</name>
    <message>
        <source>Read the repository %1 over ssh.</source>
        <translation>Leer el repositorio %1 por ssh.</translation>
    </message>
    <message>
        <source>Your ssh logs in there as %1.</source>
        <translation>Su ssh inicia sesión allí como %1.</translation>
    </message>
    <message>
        <source>Your ssh could not log in to %1.</source>
        <translation>Su ssh no pudo iniciar sesión en %1.</translation>
    </message>
    <message>
        <source>The server&apos;s key is not among your known hosts, or it has changed.</source>
        <translation>La clave del servidor no está entre sus hosts conocidos o ha cambiado.</translation>
    </message>
    <message>
        <source>Run “%1” yourself in a terminal, and check the key that it shows.</source>
        <translation>Ejecute «%1» en un terminal y compruebe la clave que muestra.</translation>
    </message>
    <message>
        <source>The server took none of your keys, and Cordon cannot ask for a passphrase or a password.</source>
        <translation>El servidor no aceptó ninguna de sus claves, y Cordon no puede pedir una frase de paso ni una contraseña.</translation>
    </message>
    <message>
        <source>Load your key with “ssh-add”, and check that “%1” works in a terminal.</source>
        <translation>Cargue su clave con «ssh-add» y compruebe que «%1» funciona en un terminal.</translation>
    </message>
    <message>
        <source>Your keys are lent only for a fetch or a push, with a plain host and path and with no options for ssh.</source>
        <translation>Sus claves solo se prestan para un fetch o un push, con un host y una ruta simples y sin opciones para ssh.</translation>
    </message>
    <message>
        <source>ssh ran in the sandbox, without your keys.</source>
        <translation>ssh se ejecutó en el sandbox, sin sus claves.</translation>
    </message>
    <message>
        <source>Set up the host and its key in ~/.ssh/config, or core.sshCommand in ~/.gitconfig.</source>
        <translation>Configure el host y su clave en ~/.ssh/config, o core.sshCommand en ~/.gitconfig.</translation>
    </message>
    <message>
        <source>Over ssh, the server would hand git-lfs a token of yours.</source>
        <translation>Por ssh, el servidor entregaría a git-lfs un token suyo.</translation>
    </message>
    <message>
        <source>Blocked: git-lfs logging in to %1 over ssh.</source>
        <translation>Bloqueado: el inicio de sesión de git-lfs en %1 por ssh.</translation>
    </message>
    <message>
        <source>Set lfs.url to the repository&apos;s HTTPS address, ending in .git/info/lfs. Cordon then lends the credential that your git has for it.</source>
        <translation>Ponga en lfs.url la dirección HTTPS del repositorio, terminada en .git/info/lfs. Cordon prestará entonces la credencial que su git tenga para ella.</translation>
    </message>
    <message>
        <source>The repository or the command chose “%1”, and only an ssh command from your own git configuration runs outside the sandbox.</source>
        <translation>El repositorio o el comando eligió «%1», y fuera del sandbox solo se ejecuta un comando ssh de su propia configuración de git.</translation>
    </message>
    <message>
        <source>“%1” is not installed, or uses a file that commands can write.</source>
        <translation>«%1» no está instalado o usa un archivo que los comandos pueden escribir.</translation>
    </message>
    <message>
        <source>“%1 -G” did not say where %2 is. %3</source>
        <translation>«%1 -G» no indicó dónde está %2. %3</translation>
    </message>
    <message>
        <source>Your ssh has no key for %1, and no agent is running.</source>
        <translation>Su ssh no tiene clave para %1 y no hay ningún agente de ssh en marcha.</translation>
    </message>
</context>
<context>
    <name>StandIn</name>
    <message>
        <source>Too many programs are using your keys at once.</source>
        <translation>Demasiados programas usan sus claves a la vez.</translation>
    </message>
    <message>
        <source>The request for one of your keys was not understood.</source>
        <translation>No se entendió la solicitud de una de sus claves.</translation>
    </message>
</context>
<context>
    <name>Starter</name>
    <message>
        <source>Publishing</source>
        <translation>Publicar</translation>
    </message>
    <message>
        <source>“%1” would publish your work, which cannot be undone.</source>
        <translation>«%1» publicaría su trabajo, y eso no se puede deshacer.</translation>
    </message>
    <message>
        <source>Deploying</source>
        <translation>Desplegar</translation>
    </message>
    <message>
        <source>“%1” would change a running system, which cannot be undone.</source>
        <translation>«%1» cambiaría un sistema en marcha, y eso no se puede deshacer.</translation>
    </message>
    <message>
        <source>Destroying infrastructure</source>
        <translation>Destruir infraestructura</translation>
    </message>
    <message>
        <source>“%1” would destroy infrastructure or its data, which cannot be undone.</source>
        <translation>«%1» destruiría infraestructura o sus datos, y eso no se puede deshacer.</translation>
    </message>
    <message>
        <source>Dropping and migrating databases</source>
        <translation>Borrar y migrar bases de datos</translation>
    </message>
    <message>
        <source>“%1” would change or delete a database, which cannot be undone.</source>
        <translation>«%1» cambiaría o borraría una base de datos, y eso no se puede deshacer.</translation>
    </message>
    <message>
        <source>Reading and searching</source>
        <translation>Leer y buscar</translation>
    </message>
    <message>
        <source>Git: status and history</source>
        <translation>Git: estado e historial</translation>
    </message>
    <message>
        <source>Creating and moving files</source>
        <translation>Crear y mover archivos</translation>
    </message>
    <message>
        <source>Git: commits and branches</source>
        <translation>Git: commits y ramas</translation>
    </message>
    <message>
        <source>Formatting</source>
        <translation>Dar formato</translation>
    </message>
    <message>
        <source>GitHub: reading</source>
        <translation>GitHub: lectura</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Permitir</translation>
    </message>
    <message>
        <source>Allow in the sandbox</source>
        <translation>Permitir en el sandbox</translation>
    </message>
    <message>
        <source>Ask first</source>
        <translation>Preguntar antes</translation>
    </message>
    <message>
        <source>Newer starter rules ask less about everyday work, and ask before publishing or deploying. “cordon config starter update” shows what they would change.</source>
        <translation>Las nuevas reglas iniciales preguntan menos sobre el trabajo diario, y preguntan antes de publicar o desplegar. «cordon config starter update» muestra lo que cambiarían.</translation>
    </message>
</context>
<context>
    <name>Toolchains</name>
    <message>
        <source>It is relative, so it would find programs in whichever folder a command is in.</source>
        <translation>Es relativa, así que encontraría programas en cualquier carpeta en la que esté un comando.</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Esa carpeta no existe.</translation>
    </message>
    <message>
        <source>You have no permission to enter it.</source>
        <translation>No tiene permiso para entrar en ella.</translation>
    </message>
    <message>
        <source>It is not a system folder and holds no enabled toolchain.</source>
        <translation>No es una carpeta del sistema ni contiene ninguna herramienta activada.</translation>
    </message>
    <message>
        <source>The file policy hides it.</source>
        <translation>La política de archivos la oculta.</translation>
    </message>
    <message>
        <source>It repeats an earlier entry.</source>
        <translation>Repite una entrada anterior.</translation>
    </message>
</context>
<context>
    <name>ToolchainsCommand</name>
    <message>
        <source>available</source>
        <translation>disponible</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>no existe</translation>
    </message>
    <message>
        <source>denied by the file policy</source>
        <translation>denegada por la política de archivos</translation>
    </message>
    <message>
        <source>enabled</source>
        <translation>activada</translation>
    </message>
    <message>
        <source>turned off</source>
        <translation>desactivada</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>no encontrada</translation>
    </message>
    <message>
        <source>Toolchains:</source>
        <translation>Herramientas:</translation>
    </message>
    <message>
        <source>PATH in the sandbox:</source>
        <translation>PATH en el sandbox:</translation>
    </message>
    <message>
        <source>Dropped from PATH:</source>
        <translation>Entradas descartadas de PATH:</translation>
    </message>
    <message>
        <source>Extra paths:</source>
        <translation>Rutas adicionales:</translation>
    </message>
    <message>
        <source>Unexpected argument: %1</source>
        <translation>Argumento inesperado: %1</translation>
    </message>
    <message>
        <source>Show the toolchains that were found, and the sandbox&apos;s PATH.</source>
        <translation>Mostrar las herramientas encontradas y el PATH del sandbox.</translation>
    </message>
</context>
<context>
    <name>ToolchainsPage</name>
    <message>
        <source>Found</source>
        <translation>Encontradas</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Configuración</translation>
    </message>
    <message>
        <source>Choose a workspace first: what is readable depends on it.</source>
        <translation>Elija primero un espacio de trabajo: lo que se puede leer depende de él.</translation>
    </message>
</context>
<context>
    <name>Trust</name>
    <message>
        <source>%1 has no protected content.</source>
        <translation>%1 no tiene contenido protegido.</translation>
    </message>
    <message>
        <source>%1 is not trusted.</source>
        <translation>%1 no es de confianza.</translation>
    </message>
    <message>
        <source>%1 is trusted.</source>
        <translation>%1 es de confianza.</translation>
    </message>
    <message>
        <source>%1 changed after you approved it, so it is no longer trusted.</source>
        <translation>%1 cambió después de su aprobación, así que ya no es de confianza.</translation>
    </message>
    <message>
        <source>%1 switches an agent&apos;s hooks off, so its commands may bypass Cordon.</source>
        <translation>%1 desactiva los hooks de un agente, así que sus comandos pueden eludir Cordon.</translation>
    </message>
    <message>
        <source>Fingerprint: %1</source>
        <translation>Huella: %1</translation>
    </message>
    <message>
        <source>Cordon withholds its own project settings until you approve. It cannot stop an agent or an editor from loading the rest.</source>
        <translation>Cordon retiene su propia configuración de proyecto hasta que usted la apruebe. No puede impedir que un agente o un editor cargue el resto.</translation>
    </message>
    <message>
        <source>To approve exactly this content: %1</source>
        <translation>Para aprobar exactamente este contenido: %1</translation>
    </message>
    <message>
        <source>To read the content: %1</source>
        <translation>Para leer el contenido: %1</translation>
    </message>
    <message>
        <source>Expected “show”, “diff”, “approve FINGERPRINT” or “revoke”.</source>
        <translation>Se esperaba «show», «diff», «approve FINGERPRINT» o «revoke».</translation>
    </message>
    <message>
        <source>Review and approve what a workspace would make agents run or obey.</source>
        <translation>Revisar y aprobar lo que un espacio de trabajo haría ejecutar u obedecer a los agentes.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Configuración</translation>
    </message>
    <message>
        <source>Judge prompt</source>
        <translation>Prompt del revisor</translation>
    </message>
    <message>
        <source>Hooks</source>
        <translation>Hooks</translation>
    </message>
    <message>
        <source>Switch for hooks</source>
        <translation>Interruptor de hooks</translation>
    </message>
    <message>
        <source>MCP servers</source>
        <translation>Servidores MCP</translation>
    </message>
    <message>
        <source>Plugins</source>
        <translation>Complementos</translation>
    </message>
    <message>
        <source>Helper</source>
        <translation>Programa auxiliar</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Habilidad</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Agent definition</source>
        <translation>Definición de agente</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Instrucciones</translation>
    </message>
    <message>
        <source>Editor tasks</source>
        <translation>Tareas del editor</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Entorno</translation>
    </message>
    <message>
        <source>Development container</source>
        <translation>Contenedor de desarrollo</translation>
    </message>
    <message>
        <source>Agent&apos;s folder</source>
        <translation>Carpeta del agente</translation>
    </message>
    <message>
        <source>Editor&apos;s folder</source>
        <translation>Carpeta del editor</translation>
    </message>
    <message>
        <source>Binary, so it is not shown. Check it yourself: an approval covers its checksum.</source>
        <translation>Es binario, así que no se muestra. Compruébelo por su cuenta: la aprobación cubre su suma de verificación.</translation>
    </message>
    <message>
        <source>Too large to show. Check it yourself: an approval covers its checksum.</source>
        <translation>Es demasiado grande para mostrarlo. Compruébelo por su cuenta: la aprobación cubre su suma de verificación.</translation>
    </message>
    <message>
        <source>Outside the workspace, so it is not shown. Check it yourself: an approval covers its checksum.</source>
        <translation>Está fuera del espacio de trabajo, así que no se muestra. Compruébelo por su cuenta: la aprobación cubre su suma de verificación.</translation>
    </message>
    <message>
        <source>It cannot be read, so the workspace cannot be approved.</source>
        <translation>No se puede leer, así que no se puede aprobar el espacio de trabajo.</translation>
    </message>
    <message>
        <source>It is a pipe or a device, so the workspace cannot be approved.</source>
        <translation>Es una tubería o un dispositivo, así que no se puede aprobar el espacio de trabajo.</translation>
    </message>
    <message>
        <source>Its links form a loop, so the workspace cannot be approved.</source>
        <translation>Sus enlaces forman un bucle, así que no se puede aprobar el espacio de trabajo.</translation>
    </message>
    <message>
        <source>Protected content passes %1 files, %2 links, %3 MiB or %4 levels here, so the workspace cannot be approved.</source>
        <translation>El contenido protegido supera aquí %1 archivos, %2 enlaces, %3 MiB o %4 niveles, así que no se puede aprobar el espacio de trabajo.</translation>
    </message>
    <message>
        <source>%1 is new.</source>
        <translation>%1 es nuevo.</translation>
    </message>
    <message>
        <source>%1 was removed.</source>
        <translation>%1 se eliminó.</translation>
    </message>
    <message>
        <source>%1 changed.</source>
        <translation>%1 cambió.</translation>
    </message>
    <message>
        <source>%1 changed, and is now executable.</source>
        <translation>%1 cambió y ahora es ejecutable.</translation>
    </message>
    <message>
        <source>%1 changed, and is no longer executable.</source>
        <translation>%1 cambió y ya no es ejecutable.</translation>
    </message>
    <message>
        <source>The snapshot of what you approved is missing or damaged.</source>
        <translation>La instantánea de lo que aprobó falta o está dañada.</translation>
    </message>
    <message>
        <source>A newer Cordon wrote this approval. Update Cordon, or revoke the approval.</source>
        <translation>Un Cordon más reciente escribió esta aprobación. Actualice Cordon o revoque la aprobación.</translation>
    </message>
    <message>
        <source>Cannot remove the approval.</source>
        <translation>No se puede eliminar la aprobación.</translation>
    </message>
    <message>
        <source>This workspace has no protected content, so there is nothing to approve.</source>
        <translation>Este espacio de trabajo no tiene contenido protegido, así que no hay nada que aprobar.</translation>
    </message>
    <message>
        <source>That is not a whole fingerprint. Copy it from “cordon trust show”.</source>
        <translation>Esa no es una huella completa. Cópiela de «cordon trust show».</translation>
    </message>
    <message>
        <source>That is not the fingerprint of the workspace as it is now. If its content changed after you looked, review it again.</source>
        <translation>Esa no es la huella del espacio de trabajo en su estado actual. Si el contenido cambió después de que lo viera, revíselo de nuevo.</translation>
    </message>
</context>
<context>
    <name>Violation</name>
    <message>
        <source>The git hook %1 appeared or changed during the run.</source>
        <translation>El hook de git %1 apareció o cambió durante la ejecución.</translation>
    </message>
    <message>
        <source>“%1” appeared in %2 during the run.</source>
        <translation>«%1» apareció en %2 durante la ejecución.</translation>
    </message>
    <message>
        <source>Git would run it outside the sandbox. Check it before you use git there.</source>
        <translation>Git lo ejecutaría fuera del sandbox. Compruébelo antes de usar git ahí.</translation>
    </message>
    <message>
        <source>Agents and editors may act on it. Review it with “cordon trust diff”.</source>
        <translation>Los agentes y los editores pueden obedecerlo. Revíselo con «cordon trust diff».</translation>
    </message>
    <message>
        <source>Git&apos;s hooks and configuration could not be checked after the run.</source>
        <translation>No se pudieron comprobar los hooks ni la configuración de Git después de la ejecución.</translation>
    </message>
    <message>
        <source>No setting allows this.</source>
        <translation>Ningún ajuste permite esto.</translation>
    </message>
    <message>
        <source>Only an administrator can change this.</source>
        <translation>Solo un administrador puede cambiar esto.</translation>
    </message>
    <message>
        <source>To allow it, remove that entry.</source>
        <translation>Para permitirlo, quite esa entrada.</translation>
    </message>
    <message>
        <source>To do this, ask to leave the sandbox: cordon run --unsandboxed …</source>
        <translation>Para hacerlo, solicite salir del sandbox: cordon run --unsandboxed …</translation>
    </message>
    <message>
        <source>Create it first: only a path that exists can be made writable.</source>
        <translation>Créela primero: solo se puede permitir la escritura en una ruta que existe.</translation>
    </message>
    <message>
        <source>Likely blocked: moving or removing %1</source>
        <translation>Bloqueo probable: mover o eliminar %1</translation>
    </message>
    <message>
        <source>Likely blocked: reading %1</source>
        <translation>Bloqueo probable: leer %1</translation>
    </message>
    <message>
        <source>Likely blocked: writing %1</source>
        <translation>Bloqueo probable: escribir en %1</translation>
    </message>
    <message>
        <source>Blocked: connecting to the socket %1</source>
        <translation>Bloqueado: conectar con el socket %1</translation>
    </message>
    <message>
        <source>It belongs to a program outside the sandbox.</source>
        <translation>Pertenece a un programa externo al sandbox.</translation>
    </message>
    <message>
        <source>Likely blocked: opening %1</source>
        <translation>Bloqueo probable: abrir %1</translation>
    </message>
    <message>
        <source>Blocked: writing %1</source>
        <translation>Bloqueado: escribir %1</translation>
    </message>
    <message>
        <source>The protected %1 was opened to this command.</source>
        <translation>Se permitió a este comando escribir en la ruta protegida %1.</translation>
    </message>
    <message>
        <source>“cordon changes --diff” shows what it did there.</source>
        <translation>«cordon changes --diff» muestra lo que hizo ahí.</translation>
    </message>
    <message>
        <source>%1 was deleted during the run.</source>
        <translation>%1 se eliminó durante la ejecución.</translation>
    </message>
    <message>
        <source>The protected %1 was created or replaced during the run.</source>
        <translation>La ruta protegida %1 se creó o se reemplazó durante la ejecución.</translation>
    </message>
    <message>
        <source>Without the write gate, Cordon cannot prevent that. Check it.</source>
        <translation>Sin el control de escritura, Cordon no puede impedirlo. Revísela.</translation>
    </message>
    <message>
        <source>Likely missing: the variable %1, which is set outside the sandbox.</source>
        <translation>Probablemente falta la variable %1, que está definida fuera del sandbox.</translation>
    </message>
    <message>
        <source>Likely missing: the GPU, whose devices are not in the sandbox.</source>
        <translation>Probablemente falta la GPU, cuyos dispositivos no están en el sandbox.</translation>
    </message>
    <message>
        <source>To allow it, a person can run: %1</source>
        <translation>Para permitirlo, una persona puede ejecutar: %1</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Cordon’s control center.</source>
        <translation>El centro de control de Cordon.</translation>
    </message>
    <message>
        <source>Open this page: %1.</source>
        <translation>Abrir esta página: %1.</translation>
    </message>
    <message>
        <source>Use this language: %1.</source>
        <translation>Usar este idioma: %1.</translation>
    </message>
    <message>
        <source>Show this workspace.</source>
        <translation>Mostrar este espacio de trabajo.</translation>
    </message>
    <message>
        <source>Show only the requests that wait for approval.</source>
        <translation>Mostrar solo las solicitudes que esperan aprobación.</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>Argumento inesperado «%1».</translation>
    </message>
    <message>
        <source>--%1 takes one of these: %2.</source>
        <translation>--%1 admite uno de estos valores: %2.</translation>
    </message>
    <message>
        <source>The window’s preferences are not saved, because this file is damaged or comes from a newer Cordon.</source>
        <translation>Las preferencias de la ventana no se guardan porque este archivo está dañado o procede de un Cordon más reciente.</translation>
    </message>
    <message>
        <source>Start in the tray, with no window.</source>
        <translation>Iniciar en la bandeja, sin ventana.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Usted</translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>The workspace is not a folder.</source>
        <translation>El espacio de trabajo no es una carpeta.</translation>
    </message>
    <message>
        <source>This folder holds all of your files, so it is not taken as a workspace. Change to a project&apos;s folder, or name it with --workspace.</source>
        <translation>Esta carpeta contiene todos sus archivos, así que no se toma como espacio de trabajo. Cambie a la carpeta de un proyecto o indíquela con --workspace.</translation>
    </message>
</context>
<context>
    <name>cordon::center::AccessPanel</name>
    <message>
        <source>Can it &amp;read, write or reach this?</source>
        <translation>¿Puede &amp;leer, escribir o conectar?</translation>
    </message>
    <message>
        <source>A path or a host</source>
        <translation>Una ruta o un host</translation>
    </message>
    <message>
        <source>Type a path such as ~/.ssh or .git/hooks, or a host such as registry.example.com:443.

The answer includes the changes that you have not saved yet. Nothing is opened or looked up.</source>
        <translation>Escriba una ruta, como ~/.ssh o .git/hooks, o un host, como registry.example.com:443.

La respuesta tiene en cuenta los cambios aún sin guardar. No se abre ni se consulta nada.</translation>
    </message>
    <message>
        <source>A command can read it.</source>
        <translation>Un comando puede leerla.</translation>
    </message>
    <message>
        <source>A command cannot read it.</source>
        <translation>Un comando no puede leerla.</translation>
    </message>
    <message>
        <source>A command can write it.</source>
        <translation>Un comando puede escribir en ella.</translation>
    </message>
    <message>
        <source>A command cannot write it.</source>
        <translation>Un comando no puede escribir en ella.</translation>
    </message>
    <message>
        <source>You are asked first.</source>
        <translation>Se le pregunta antes.</translation>
    </message>
    <message>
        <source>A command can reach it.</source>
        <translation>Un comando puede conectarse.</translation>
    </message>
    <message>
        <source>A command cannot reach it.</source>
        <translation>Un comando no puede conectarse.</translation>
    </message>
</context>
<context>
    <name>cordon::center::ActivityChart</name>
    <message numerus="yes">
        <source>%Ln command(s)</source>
        <translation>
            <numerusform>%Ln comando</numerusform>
            <numerusform>%Ln comandos</numerusform>
        </translation>
    </message>
    <message>
        <source>No command ran in this time.</source>
        <translation>No se ejecutó ningún comando en este periodo.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln denied or blocked</source>
        <translation>
            <numerusform>%Ln denegado o bloqueado</numerusform>
            <numerusform>%Ln denegados o bloqueados</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cordon::center::Alerts</name>
    <message>
        <source>You missed a request from %1</source>
        <translation>Se perdió una solicitud de %1</translation>
    </message>
    <message>
        <source>Cordon blocked an attempt to read credentials</source>
        <translation>Cordon bloqueó un intento de leer credenciales</translation>
    </message>
</context>
<context>
    <name>cordon::center::AnswerForm</name>
    <message>
        <source>Rules that the answer keeps</source>
        <translation>Reglas que guarda la respuesta</translation>
    </message>
    <message>
        <source>A note for the agent, if you deny (optional)</source>
        <translation>Nota para el agente, si deniega (opcional)</translation>
    </message>
    <message>
        <source>Note for the agent</source>
        <translation>Nota para el agente</translation>
    </message>
    <message>
        <source>This cannot be allowed for so long.</source>
        <translation>Esto no se puede permitir por tanto tiempo.</translation>
    </message>
    <message>
        <source>A final $ means that no further argument is allowed.</source>
        <translation>Un $ final significa que no se permite ningún argumento más.</translation>
    </message>
    <message>
        <source>A final ** allows any arguments and variables, in the sandbox.</source>
        <translation>Un ** final permite cualquier argumento y variable, en el sandbox.</translation>
    </message>
    <message>
        <source>The project is %1, with its worktrees.</source>
        <translation>El proyecto es %1, con sus árboles de trabajo.</translation>
    </message>
    <message>
        <source>It holds for every agent and workspace, and is saved in %1.</source>
        <translation>Vale para todos los agentes y espacios de trabajo, y se guarda en %1.</translation>
    </message>
    <message>
        <source>“Allow” then covers exactly this command, in this folder.</source>
        <translation>«Permitir» abarca entonces exactamente este comando, en esta carpeta.</translation>
    </message>
    <message>
        <source>“Allow” then covers “%1”.</source>
        <translation>«Permitir» abarca entonces «%1».</translation>
    </message>
    <message>
        <source>“Deny” then covers exactly this command, in this folder.</source>
        <translation>«Denegar» abarca entonces exactamente este comando, en esta carpeta.</translation>
    </message>
    <message>
        <source>“Deny” then covers “%1”.</source>
        <translation>«Denegar» abarca entonces «%1».</translation>
    </message>
</context>
<context>
    <name>cordon::center::ApprovalPopup</name>
    <message>
        <source>Deny</source>
        <translation>Denegar</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Previous request</source>
        <translation>Solicitud anterior</translation>
    </message>
    <message>
        <source>Next request</source>
        <translation>Solicitud siguiente</translation>
    </message>
    <message>
        <source>Holds for</source>
        <translation>Vale para</translation>
    </message>
    <message>
        <source>This time</source>
        <translation>Esta vez</translation>
    </message>
    <message>
        <source>This session</source>
        <translation>Esta sesión</translation>
    </message>
    <message>
        <source>This project</source>
        <translation>Este proyecto</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>En todas partes</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>%1 needs your approval</source>
        <translation>%1 necesita su aprobación</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Permitir</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>%1 s left</source>
        <translation>Quedan %1 s</translation>
    </message>
</context>
<context>
    <name>cordon::center::ApprovalsPage</name>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Denegar</translation>
    </message>
    <message>
        <source>Answer…</source>
        <translation>Responder…</translation>
    </message>
    <message>
        <source>Waiting requests</source>
        <translation>Solicitudes en espera</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Solicitud</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Se ejecuta</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agente</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Espacio de trabajo</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Revocar</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Permitido</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Concedido</translation>
    </message>
    <message>
        <source>Nothing is waiting</source>
        <translation>No hay nada en espera</translation>
    </message>
    <message>
        <source>When a command needs your decision, a popup asks, even if this window is closed.</source>
        <translation>Cuando un comando requiere su decisión, se abre una ventana emergente, aunque esta ventana esté cerrada.</translation>
    </message>
    <message>
        <source>Requests go elsewhere</source>
        <translation>Las solicitudes van a otro lugar</translation>
    </message>
    <message>
        <source>In the sandbox</source>
        <translation>En el sandbox</translation>
    </message>
    <message>
        <source>On the host</source>
        <translation>En el equipo</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n segundo</numerusform>
            <numerusform>%n segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Siempre</translation>
    </message>
    <message>
        <source>Session %1</source>
        <translation>Sesión %1</translation>
    </message>
    <message>
        <source>Every workspace</source>
        <translation>Todos los espacios de trabajo</translation>
    </message>
    <message>
        <source>For the project</source>
        <translation>En este proyecto</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Tiempo restante</translation>
    </message>
    <message>
        <source>Kept answers</source>
        <translation>Respuestas guardadas</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Detalle</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>No answer is kept</source>
        <translation>No hay respuestas guardadas</translation>
    </message>
    <message>
        <source>What you allow or deny for more than one time is listed here, where you can take it back.</source>
        <translation>Lo que permita o deniegue para más de una vez aparece aquí, donde puede retirarlo.</translation>
    </message>
    <message numerus="yes">
        <source>%n request(s) got no answer in time, and were denied.</source>
        <translation>
            <numerusform>%n solicitud no tuvo respuesta a tiempo y se denegó.</numerusform>
            <numerusform>%n solicitudes no tuvieron respuesta a tiempo y se denegaron.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Another approver is listening, in a terminal or an editor. This window takes over when it ends.</source>
        <translation>Las solicitudes se atienden en un terminal o en un editor. Esta ventana toma el relevo cuando termine.</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>Denegado</translation>
    </message>
</context>
<context>
    <name>cordon::center::AuditFilters</name>
    <message>
        <source>Search commands, hosts, paths and sessions</source>
        <translation>Buscar comandos, hosts, rutas y sesiones</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agente</translation>
    </message>
    <message>
        <source>All agents</source>
        <translation>Todos los agentes</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>Espacios de trabajo</translation>
    </message>
    <message>
        <source>All workspaces</source>
        <translation>Todos los espacios de trabajo</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>All events</source>
        <translation>Todos los eventos</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Cualquier resultado</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Permitido</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>Denegado</translation>
    </message>
    <message>
        <source>Denied or blocked</source>
        <translation>Denegado o bloqueado</translation>
    </message>
    <message>
        <source>Ran on the host</source>
        <translation>En el equipo</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Período</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Cualquier fecha</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>Última hora</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Últimos 7 días</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Últimos 30 días</translation>
    </message>
    <message>
        <source>Between dates</source>
        <translation>Entre fechas</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Primer día</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Último día</translation>
    </message>
    <message>
        <source>Show all sessions again</source>
        <translation>Volver a mostrar todas las sesiones</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>Ediciones</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>Conexiones</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>Credenciales</translation>
    </message>
    <message>
        <source>Questions about reading</source>
        <translation>Preguntas sobre lectura</translation>
    </message>
    <message>
        <source>Protected writes</source>
        <translation>Escrituras protegidas</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Bloqueos</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Confianza</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Configuración</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Session %1</source>
        <translation>Sesión %1</translation>
    </message>
</context>
<context>
    <name>cordon::center::AuditModel</name>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Detalle</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation>Decidido por</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agente</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Espacio de trabajo</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Sesión</translation>
    </message>
</context>
<context>
    <name>cordon::center::AuditPage</name>
    <message>
        <source>Verify the chain</source>
        <translation>Verificar la cadena</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>The audit log was changed after it was written.</source>
        <translation>El registro de auditoría se modificó después de escribirse.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>No record matches</source>
        <translation>Ninguna entrada coincide</translation>
    </message>
    <message>
        <source>Clear the filters</source>
        <translation>Borrar los filtros</translation>
    </message>
    <message>
        <source>Nothing is recorded yet</source>
        <translation>Aún no se ha registrado nada</translation>
    </message>
    <message>
        <source>Every command, connection and change of settings will appear here as it happens.</source>
        <translation>Cada comando, conexión y cambio de configuración aparecerá aquí en cuanto ocurra.</translation>
    </message>
    <message>
        <source>Checking the hash chains…</source>
        <translation>Comprobando las cadenas de hashes…</translation>
    </message>
    <message numerus="yes">
        <source>The hash chain is intact over %Ln record(s). It is not signed, so a program that runs as you outside the sandbox could have rewritten all of it.</source>
        <translation>
            <numerusform>La cadena de hashes está intacta en %Ln entrada. No está firmada, así que un programa ejecutado con su usuario fuera del sandbox podría haberla reescrito entera.</numerusform>
            <numerusform>La cadena de hashes está intacta en %Ln entradas. No está firmada, así que un programa ejecutado con su usuario fuera del sandbox podría haberla reescrito entera.</numerusform>
        </translation>
    </message>
    <message>
        <source>Spreadsheet (*.csv)</source>
        <translation>Hoja de cálculo (*.csv)</translation>
    </message>
    <message>
        <source>JSON Lines (*.jsonl)</source>
        <translation>JSON Lines (*.jsonl)</translation>
    </message>
    <message>
        <source>Export the matching records</source>
        <translation>Exportar las entradas que coinciden</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Se exportó a %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n damaged line(s) left out.</source>
        <translation>
            <numerusform>Se omitió %n línea dañada.</numerusform>
            <numerusform>Se omitieron %n líneas dañadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Runs and other records</source>
        <translation>Ejecuciones y otros registros</translation>
    </message>
    <message>
        <source>Remove old sessions…</source>
        <translation>Eliminar sesiones antiguas…</translation>
    </message>
    <message numerus="yes">
        <source>And %n more place(s).</source>
        <translation>
            <numerusform>Y %n lugar más.</numerusform>
            <numerusform>Y %n lugares más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only this session</source>
        <translation>Solo esta sesión</translation>
    </message>
    <message>
        <source>Only this agent</source>
        <translation>Solo este agente</translation>
    </message>
    <message>
        <source>Only this workspace</source>
        <translation>Solo este espacio de trabajo</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>Primero lo más antiguo</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>Primero lo más reciente</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln fila</numerusform>
            <numerusform>%Ln filas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cordon::center::CardList</name>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
</context>
<context>
    <name>cordon::center::ChangeBrowser</name>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Diferencias</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Its size went from %1 to %2.</source>
        <translation>Su tamaño pasó de %1 a %2.</translation>
    </message>
    <message>
        <source>Its size is %1.</source>
        <translation>Su tamaño es %1.</translation>
    </message>
</context>
<context>
    <name>cordon::center::CommandTester</name>
    <message>
        <source>&amp;Try a command</source>
        <translation>&amp;Probar un comando</translation>
    </message>
    <message>
        <source>Type or paste a command</source>
        <translation>Escriba o pegue un comando</translation>
    </message>
    <message>
        <source>See which rule decides each part of a command, such as “npm test &amp;&amp; git push”.

The answer includes the changes that you have not saved yet. Nothing is run.</source>
        <translation>Vea qué regla decide cada parte de un comando, como «npm test &amp;&amp; git push».

La respuesta tiene en cuenta los cambios aún sin guardar. No se ejecuta nada.</translation>
    </message>
    <message>
        <source>Parts of the command</source>
        <translation>Partes del comando</translation>
    </message>
    <message>
        <source>Add to allowed commands</source>
        <translation>Añadir a los permitidos</translation>
    </message>
    <message>
        <source>It runs without a question.</source>
        <translation>Se ejecuta sin preguntar.</translation>
    </message>
    <message>
        <source>It is refused.</source>
        <translation>Se rechaza.</translation>
    </message>
    <message>
        <source>The judge decides, or asks you.</source>
        <translation>El revisor decide o le pregunta a usted.</translation>
    </message>
    <message>
        <source>You are asked.</source>
        <translation>Se le pregunta a usted.</translation>
    </message>
    <message>
        <source>It would run in the sandbox.</source>
        <translation>Se ejecutaría en el sandbox.</translation>
    </message>
    <message>
        <source>It is excluded, so it would run on the host.</source>
        <translation>Está excluido, así que se ejecutaría en el equipo.</translation>
    </message>
    <message>
        <source>It would run on the host.</source>
        <translation>Se ejecutaría en el equipo.</translation>
    </message>
    <message>
        <source>Choose a workspace first: the answer depends on it.</source>
        <translation>Elija primero un espacio de trabajo: la respuesta depende de él.</translation>
    </message>
    <message>
        <source>No command runs while a settings file does not load.</source>
        <translation>No se ejecuta ningún comando mientras haya un archivo de configuración que no se pueda cargar.</translation>
    </message>
    <message>
        <source>To stop asking, allow: %1</source>
        <translation>Para que no se pregunte más, permita: %1</translation>
    </message>
</context>
<context>
    <name>cordon::center::CommandsPage</name>
    <message>
        <source>Newer starter rules ask less about everyday work, and ask before publishing or deploying.</source>
        <translation>Las nuevas reglas iniciales preguntan menos sobre el trabajo diario, y preguntan antes de publicar o desplegar.</translation>
    </message>
    <message>
        <source>Show the changes…</source>
        <translation>Mostrar los cambios…</translation>
    </message>
</context>
<context>
    <name>cordon::center::ConnectDialog</name>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Files that change</source>
        <translation>Archivos que cambian</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>Changes to the file</source>
        <translation>Cambios en el archivo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Connect %1</source>
        <translation>Conectar %1</translation>
    </message>
    <message>
        <source>Disconnect %1</source>
        <translation>Desconectar %1</translation>
    </message>
    <message>
        <source>From its next start, the agent’s shell commands go through Cordon.</source>
        <translation>A partir de su próximo inicio, los comandos de shell del agente pasarán por Cordon.</translation>
    </message>
    <message>
        <source>The agent’s commands will no longer be reviewed, sandboxed or audited.</source>
        <translation>Los comandos del agente dejarán de revisarse, aislarse y auditarse.</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Desconectar</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>None of your files needs a change.</source>
        <translation>No hace falta cambiar ninguno de sus archivos.</translation>
    </message>
    <message>
        <source>&amp;Import its own allow rules and added folders</source>
        <translation>&amp;Importar sus reglas de permiso y carpetas añadidas</translation>
    </message>
    <message>
        <source>Only if you import the agent&apos;s own rules.</source>
        <translation>Solo si importa las reglas del agente.</translation>
    </message>
</context>
<context>
    <name>cordon::center::CredentialsPage</name>
    <message>
        <source>What Cordon can lend</source>
        <translation>Lo que Cordon puede prestar</translation>
    </message>
    <message>
        <source>Credentials that were found</source>
        <translation>Credenciales encontradas</translation>
    </message>
    <message>
        <source>Credential</source>
        <translation>Credencial</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Para</translation>
    </message>
    <message>
        <source>Allowed with no question</source>
        <translation>Permitido sin preguntar</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Revocar</translation>
    </message>
    <message>
        <source>Uses that need no question</source>
        <translation>Usos que no requieren pregunta</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Permitido</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Quién</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Concedido</translation>
    </message>
    <message>
        <source>Latest uses</source>
        <translation>Últimos usos</translation>
    </message>
    <message>
        <source>Act</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Decisión</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agente</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Read %1</source>
        <translation>Leer %1</translation>
    </message>
    <message>
        <source>Read and write %1</source>
        <translation>Leer y escribir %1</translation>
    </message>
    <message>
        <source>Sign commits and tags</source>
        <translation>Firmar commits y etiquetas</translation>
    </message>
    <message>
        <source>Session %1</source>
        <translation>Sesión %1</translation>
    </message>
    <message>
        <source>Agents in %1</source>
        <translation>Agentes en %1</translation>
    </message>
    <message>
        <source>Every agent</source>
        <translation>Todos los agentes</translation>
    </message>
    <message>
        <source>Every agent (managed)</source>
        <translation>Todos los agentes (administrado)</translation>
    </message>
    <message>
        <source>No credential was found</source>
        <translation>No se encontró ninguna credencial</translation>
    </message>
    <message>
        <source>Cordon takes them from git, ssh, gh and your package managers, and stores none.</source>
        <translation>Cordon las toma de git, ssh, gh y sus gestores de paquetes, y no guarda ninguna.</translation>
    </message>
    <message>
        <source>Every use asks first</source>
        <translation>Cada uso pregunta antes</translation>
    </message>
    <message>
        <source>None was used in the last 30 days</source>
        <translation>No se usó ninguna en los últimos 30 días</translation>
    </message>
    <message>
        <source>In the settings</source>
        <translation>En la configuración</translation>
    </message>
    <message>
        <source>Lent</source>
        <translation>Prestada</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>Denegado</translation>
    </message>
</context>
<context>
    <name>cordon::center::DangerDialog</name>
    <message>
        <source>Danger</source>
        <translation>Peligro</translation>
    </message>
    <message>
        <source>Without the sandbox, a command can read your keys and passwords, change or delete any of your files, and reach any server. One mistake by an agent, or one hostile line in a file that it reads, is enough.</source>
        <translation>Sin el sandbox, un comando puede leer sus claves y contraseñas, modificar o eliminar cualquiera de sus archivos y acceder a cualquier servidor. Basta un error de un agente, o una línea maliciosa en un archivo que lea.</translation>
    </message>
    <message>
        <source>Your deny and ask rules still apply, but they see only the text of a command.</source>
        <translation>Sus reglas de denegación y de consulta se siguen aplicando, pero solo ven el texto de un comando.</translation>
    </message>
    <message>
        <source>I &amp;understand the risk</source>
        <translation>&amp;Entiendo el riesgo</translation>
    </message>
    <message>
        <source>Run without the sandbox</source>
        <translation>Ejecutar sin el sandbox</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Y %n más.</numerusform>
            <numerusform>Y %n más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Run commands without the sandbox?</source>
        <translation>¿Ejecutar los comandos sin el sandbox?</translation>
    </message>
    <message>
        <source>Give this protection away?</source>
        <translation>¿Renunciar a esta protección?</translation>
    </message>
    <message>
        <source>One mistake by an agent, or one hostile line in a file that it reads, is enough to misuse this.</source>
        <translation>Basta un error de un agente, o una línea hostil en un archivo que lea, para abusar de esto.</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>Guardar de todos modos</translation>
    </message>
</context>
<context>
    <name>cordon::center::DiffModel</name>
    <message>
        <source>No line break at the end</source>
        <translation>Sin salto de línea al final</translation>
    </message>
    <message numerus="yes">
        <source>Show %n unchanged line(s)</source>
        <translation>
            <numerusform>Mostrar %n línea sin cambios</numerusform>
            <numerusform>Mostrar %n líneas sin cambios</numerusform>
        </translation>
    </message>
    <message>
        <source>Removed line %1: %2</source>
        <translation>Línea %1 eliminada: %2</translation>
    </message>
    <message>
        <source>Added line %1: %2</source>
        <translation>Línea %1 añadida: %2</translation>
    </message>
</context>
<context>
    <name>cordon::center::DoctorPage</name>
    <message>
        <source>Working</source>
        <translation>Trabajando</translation>
    </message>
    <message>
        <source>Copy the report</source>
        <translation>Copiar el informe</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Volver a comprobar</translation>
    </message>
    <message>
        <source>Trying the sandbox…</source>
        <translation>Probando el sandbox…</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) to fix</source>
        <translation>
            <numerusform>%n problema por resolver</numerusform>
            <numerusform>%n problemas por resolver</numerusform>
        </translation>
    </message>
    <message>
        <source>Everything works</source>
        <translation>Todo funciona</translation>
    </message>
</context>
<context>
    <name>cordon::center::FoundView</name>
    <message>
        <source>Toolchains</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Toolchain</source>
        <translation>Herramienta</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Executable</source>
        <translation>Ejecutable</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>Raíz</translation>
    </message>
    <message>
        <source>Manager</source>
        <translation>Gestor</translation>
    </message>
    <message>
        <source>Toolchains are found on the PATH without running them. “Found” does not say that one works.</source>
        <translation>Las herramientas se buscan en el PATH, sin ejecutarlas. «Encontrada» no significa que funcione.</translation>
    </message>
</context>
<context>
    <name>cordon::center::HomeView</name>
    <message>
        <source>HOME as commands see it</source>
        <translation>HOME tal como lo ven los comandos</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>Acceso</translation>
    </message>
    <message>
        <source>Why it is there</source>
        <translation>Por qué está ahí</translation>
    </message>
    <message>
        <source>Commands see nothing in HOME</source>
        <translation>Los comandos no ven nada en HOME</translation>
    </message>
    <message>
        <source>HOME cannot be shown</source>
        <translation>No se puede mostrar HOME</translation>
    </message>
    <message>
        <source>Writable</source>
        <translation>Con escritura</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>Solo lectura</translation>
    </message>
    <message>
        <source>A copy</source>
        <translation>Una copia</translation>
    </message>
    <message>
        <source>Shows through</source>
        <translation>Visible bajo la capa</translation>
    </message>
    <message>
        <source>In the layer</source>
        <translation>En la capa</translation>
    </message>
</context>
<context>
    <name>cordon::center::JsonView</name>
    <message>
        <source>The settings file as JSON</source>
        <translation>El archivo de configuración en JSON</translation>
    </message>
    <message>
        <source>This file is empty or does not exist yet. Saving creates it.</source>
        <translation>Este archivo está vacío o aún no existe. Se creará al guardar.</translation>
    </message>
    <message>
        <source>Go to the line</source>
        <translation>Ir a la línea</translation>
    </message>
</context>
<context>
    <name>cordon::center::JudgeTrial</name>
    <message>
        <source>Test the judge</source>
        <translation>Probar el revisor</translation>
    </message>
    <message>
        <source>Sends this command and the prompt to the model, with the settings below. The command is not run.</source>
        <translation>Envía este comando y el prompt al modelo, con los ajustes de abajo. El comando no se ejecuta.</translation>
    </message>
    <message>
        <source>Command for the judge</source>
        <translation>Comando para el revisor</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Waiting for the judge</source>
        <translation>Esperando al revisor</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>The judge answered: allow.</source>
        <translation>El revisor respondió: permitir.</translation>
    </message>
    <message>
        <source>The judge answered: ask a person.</source>
        <translation>El revisor respondió: preguntar a una persona.</translation>
    </message>
    <message>
        <source>The judge answered: deny.</source>
        <translation>El revisor respondió: denegar.</translation>
    </message>
    <message>
        <source>The judge gave no verdict, so you would be asked.</source>
        <translation>El revisor no dio un veredicto, así que se le preguntaría a usted.</translation>
    </message>
</context>
<context>
    <name>cordon::center::ListControl</name>
    <message>
        <source>Entries</source>
        <translation>Entradas</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Elegir una carpeta</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Add or find a rule</source>
        <translation>Añadir o buscar una regla</translation>
    </message>
    <message>
        <source>Add or find a path</source>
        <translation>Añadir o buscar una ruta</translation>
    </message>
    <message>
        <source>Add or find a host</source>
        <translation>Añadir o buscar un host</translation>
    </message>
    <message>
        <source>Add or find a port</source>
        <translation>Añadir o buscar un puerto</translation>
    </message>
    <message>
        <source>Add or find a name</source>
        <translation>Añadir o buscar un nombre</translation>
    </message>
    <message>
        <source>New entry of “%1”</source>
        <translation>Nueva entrada de «%1»</translation>
    </message>
    <message>
        <source>%1, withheld</source>
        <translation>%1, retenida</translation>
    </message>
    <message>
        <source>%1, ignored</source>
        <translation>%1, ignorada</translation>
    </message>
    <message>
        <source>This text is not in the list yet. Press Enter to add it, or clear the field.</source>
        <translation>Este texto aún no está en la lista. Pulse Intro para añadirlo o vacíe el campo.</translation>
    </message>
</context>
<context>
    <name>cordon::center::MainWindow</name>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Espacio de trabajo</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>No command runs until this is fixed. %1</source>
        <translation>No se ejecutará ningún comando hasta que se corrija esto. %1</translation>
    </message>
    <message>
        <source>Open the file</source>
        <translation>Abrir el archivo</translation>
    </message>
    <message>
        <source>Cordon</source>
        <translation>Cordon</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Abrir una carpeta…</translation>
    </message>
    <message>
        <source>No sandbox</source>
        <translation>Sin sandbox</translation>
    </message>
    <message>
        <source>Repair it</source>
        <translation>Reparar</translation>
    </message>
</context>
<context>
    <name>cordon::center::Notifier</name>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
</context>
<context>
    <name>cordon::center::OptionsMenu</name>
    <message>
        <source>System language</source>
        <translation>Idioma del sistema</translation>
    </message>
    <message>
        <source>System colours</source>
        <translation>Colores del sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Stay in the tray when closed</source>
        <translation>Permanecer en la bandeja al cerrar</translation>
    </message>
    <message>
        <source>About Cordon</source>
        <translation>Acerca de Cordon</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Cordon %1 reviews, sandboxes and audits the shell commands of coding agents.</source>
        <translation>Cordon %1 revisa, aísla y audita los comandos de shell de los agentes de programación.</translation>
    </message>
    <message>
        <source>Start in the tray at login</source>
        <translation>Iniciar en la bandeja al entrar</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Alt+1 to Alt+0: open a page</source>
        <translation>De Alt+1 a Alt+0: abrir una página</translation>
    </message>
    <message>
        <source>F6: go between the sidebar and the page</source>
        <translation>F6: pasar de la barra lateral a la página y viceversa</translation>
    </message>
    <message>
        <source>Ctrl+O: open a workspace</source>
        <translation>Ctrl+O: abrir un espacio de trabajo</translation>
    </message>
    <message>
        <source>Ctrl+S: save settings</source>
        <translation>Ctrl+S: guardar los ajustes</translation>
    </message>
    <message>
        <source>Ctrl+F: search the audit log</source>
        <translation>Ctrl+F: buscar en el registro de auditoría</translation>
    </message>
    <message>
        <source>Esc: go back from a session, or deny in the popup</source>
        <translation>Esc: salir de una sesión, o denegar una solicitud</translation>
    </message>
    <message>
        <source>Alt+Left and Alt+Right: step through the waiting requests</source>
        <translation>Alt+Izquierda y Alt+Derecha: recorrer las solicitudes en espera</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C and Ctrl+Shift+V: copy and paste in the terminal</source>
        <translation>Ctrl+Mayús+C y Ctrl+Mayús+V: copiar y pegar en el terminal</translation>
    </message>
    <message>
        <source>F5: read the settings again</source>
        <translation>F5: volver a leer los ajustes</translation>
    </message>
    <message>
        <source>Ctrl+W: close the window. Ctrl+Q: quit</source>
        <translation>Ctrl+W: cerrar la ventana. Ctrl+Q: salir</translation>
    </message>
</context>
<context>
    <name>cordon::center::OverviewPage</name>
    <message>
        <source>Working</source>
        <translation>Trabajando</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Sandbox</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Confianza</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>Requiere atención</translation>
    </message>
    <message>
        <source>Three steps to a protected agent</source>
        <translation>Tres pasos para proteger un agente</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>Agentes</translation>
    </message>
    <message>
        <source>Last 24 hours</source>
        <translation>Últimas 24 horas</translation>
    </message>
    <message>
        <source>Activity in the last 24 hours</source>
        <translation>Actividad de las últimas 24 horas</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Cordon is trying the sandbox.</source>
        <translation>Cordon está probando el sandbox.</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocido</translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation>Desactivado</translation>
    </message>
    <message>
        <source>Works, with %1</source>
        <translation>Funciona, con %1</translation>
    </message>
    <message>
        <source>Does not work</source>
        <translation>No funciona</translation>
    </message>
    <message>
        <source>Nothing needs it</source>
        <translation>No es necesaria</translation>
    </message>
    <message>
        <source>Not trusted</source>
        <translation>No es de confianza</translation>
    </message>
    <message>
        <source>Trusted</source>
        <translation>De confianza</translation>
    </message>
    <message>
        <source>Changed since approval</source>
        <translation>Cambió desde la aprobación</translation>
    </message>
    <message>
        <source>No workspace</source>
        <translation>Sin espacio de trabajo</translation>
    </message>
    <message>
        <source>Connect %1…</source>
        <translation>Conectar %1…</translation>
    </message>
    <message>
        <source>1. Check the sandbox</source>
        <translation>1. Compruebe el sandbox</translation>
    </message>
    <message>
        <source>It starts on this computer.</source>
        <translation>Arranca en este equipo.</translation>
    </message>
    <message>
        <source>It does not start on this computer yet.</source>
        <translation>Todavía no arranca en este equipo.</translation>
    </message>
    <message>
        <source>Open the doctor</source>
        <translation>Abrir el diagnóstico</translation>
    </message>
    <message>
        <source>2. Choose a preset</source>
        <translation>2. Elija un perfil</translation>
    </message>
    <message>
        <source>It sets where commands run and who decides. The default suits most people.</source>
        <translation>Define dónde se ejecutan los comandos y quién decide. El predeterminado sirve a casi todos.</translation>
    </message>
    <message>
        <source>See the presets</source>
        <translation>Ver los perfiles</translation>
    </message>
    <message>
        <source>3. Connect an agent</source>
        <translation>3. Conecte un agente</translation>
    </message>
    <message>
        <source>None was found. Install one, or connect it in advance below.</source>
        <translation>No se encontró ninguno. Instale uno o conéctelo de antemano más abajo.</translation>
    </message>
    <message>
        <source>You see each change to its settings before it is made.</source>
        <translation>Verá cada cambio en su configuración antes de que se aplique.</translation>
    </message>
    <message>
        <source>Repair…</source>
        <translation>Reparar…</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>Conectar…</translation>
    </message>
    <message>
        <source>Disconnect…</source>
        <translation>Desconectar…</translation>
    </message>
    <message>
        <source>Open the setting</source>
        <translation>Abrir el ajuste</translation>
    </message>
    <message>
        <source>Now allowed</source>
        <translation>Ya permitido</translation>
    </message>
    <message>
        <source>Allow…</source>
        <translation>Permitir…</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Review the workspace</source>
        <translation>Revisar el espacio de trabajo</translation>
    </message>
    <message>
        <source>Choose a preset</source>
        <translation>Elegir un perfil</translation>
    </message>
    <message>
        <source>Set up the judge</source>
        <translation>Configurar el revisor</translation>
    </message>
    <message>
        <source>Open the settings</source>
        <translation>Abrir la configuración</translation>
    </message>
    <message>
        <source>Show the fix</source>
        <translation>Ver la solución</translation>
    </message>
    <message>
        <source>Exceptions</source>
        <translation>Excepciones</translation>
    </message>
    <message>
        <source>See what the agents did</source>
        <translation>Ver qué hicieron los agentes</translation>
    </message>
    <message>
        <source>Denied or blocked lately</source>
        <translation>Denegado o bloqueado hace poco</translation>
    </message>
    <message>
        <source>Close it</source>
        <translation>Cerrarla</translation>
    </message>
    <message>
        <source>Nothing was denied or blocked in the last week.</source>
        <translation>No se denegó ni bloqueó nada en la última semana.</translation>
    </message>
</context>
<context>
    <name>cordon::center::Page</name>
    <message>
        <source>Unsaved changes</source>
        <translation>Cambios sin guardar</translation>
    </message>
    <message>
        <source>Save the changes on this page?</source>
        <translation>¿Guardar los cambios de esta página?</translation>
    </message>
</context>
<context>
    <name>cordon::center::PathView</name>
    <message>
        <source>The folders of PATH</source>
        <translation>Las carpetas del PATH</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>The last command</source>
        <translation>El último comando</translation>
    </message>
    <message>
        <source>The next command</source>
        <translation>El próximo comando</translation>
    </message>
</context>
<context>
    <name>cordon::center::PresetCard</name>
    <message>
        <source>Nobody reviews them</source>
        <translation>Nadie los revisa</translation>
    </message>
    <message>
        <source>A model decides; you, when it is unsure</source>
        <translation>Decide un modelo; si duda, usted</translation>
    </message>
    <message>
        <source>You decide</source>
        <translation>Usted decide</translation>
    </message>
    <message>
        <source>Commands run in the sandbox</source>
        <translation>Comandos en el sandbox</translation>
    </message>
    <message>
        <source>Commands run on the host</source>
        <translation>Comandos en el equipo</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Actual</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Predeterminado</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>Peligro</translation>
    </message>
</context>
<context>
    <name>cordon::center::PresetDialog</name>
    <message>
        <source>Choose a preset</source>
        <translation>Elegir un perfil</translation>
    </message>
</context>
<context>
    <name>cordon::center::PresetPicker</name>
    <message>
        <source>Keep the current preset</source>
        <translation>Mantener el perfil actual</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Aplicar</translation>
    </message>
    <message>
        <source>What would change in your settings file</source>
        <translation>Qué cambiaría en su archivo de configuración</translation>
    </message>
    <message>
        <source>A preset can be chosen once your settings file loads. Repair it in the JSON view of the Sandbox page.</source>
        <translation>Podrá elegir un perfil cuando se cargue su archivo de configuración. Repárelo en la vista JSON de la página Sandbox.</translation>
    </message>
    <message>
        <source>This project&apos;s settings are stricter than yours, so “%1” applies in this workspace.</source>
        <translation>La configuración de este proyecto es más estricta que la de usted, así que en este espacio de trabajo se aplica «%1».</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>Your administrator&apos;s managed settings rule out some presets.</source>
        <translation>La configuración impuesta por su administrador excluye algunos perfiles.</translation>
    </message>
    <message>
        <source>Choose a preset to see what would change</source>
        <translation>Elija un perfil para ver qué cambiaría</translation>
    </message>
    <message>
        <source>A preset applies to all workspaces. Your allow, ask and deny rules stay, and they are checked first in every preset.</source>
        <translation>Un perfil se aplica a todos los espacios de trabajo. Sus reglas de permiso, consulta y denegación se conservan, y se comprueban primero en todos los perfiles.</translation>
    </message>
    <message>
        <source>No judge is set up yet, so you are asked in its place. Set one up on the Commands page.</source>
        <translation>Aún no hay un revisor configurado, así que se le pregunta a usted. Configure uno en la página Comandos.</translation>
    </message>
    <message>
        <source>What switching to “%1” changes</source>
        <translation>Qué cambia al pasar a «%1»</translation>
    </message>
    <message>
        <source>After the change</source>
        <translation>Después del cambio</translation>
    </message>
    <message>
        <source>You started in “Isolated” where changes can be undone, and in “Protected” everywhere else. Under both, Cordon asks before publishing, deploying and changing databases.</source>
        <translation>Empezó en «Aislado» donde se pueden deshacer los cambios, y en «Protegido» en los demás sitios. En ambos, Cordon pregunta antes de publicar, desplegar y cambiar bases de datos.</translation>
    </message>
    <message>
        <source>Custom: your settings match no preset, because sandboxed commands skip review.</source>
        <translation>Personalizado: sus ajustes no coinciden con ningún perfil, porque los comandos del sandbox no se revisan.</translation>
    </message>
    <message>
        <source>Custom: your settings match no preset, because the sandbox is optional.</source>
        <translation>Personalizado: sus ajustes no coinciden con ningún perfil, porque el sandbox es opcional.</translation>
    </message>
    <message>
        <source>“%1” changes from “%2” to “%3”.</source>
        <translation>«%1» pasa de «%2» a «%3».</translation>
    </message>
</context>
<context>
    <name>cordon::center::PreviewDialog</name>
    <message>
        <source>Preview changes</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>A preview runs in the sandbox, on a throwaway copy and with no network. The real run may differ.</source>
        <translation>La vista previa se ejecuta en el sandbox, sobre una copia desechable y sin red. La ejecución real puede ser distinta.</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>No output.</source>
        <translation>Sin salida.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Apply these changes</source>
        <translation>Aplicar estos cambios</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En ejecución</translation>
    </message>
    <message>
        <source>There is no preview</source>
        <translation>No hay vista previa</translation>
    </message>
    <message>
        <source>Changes and output</source>
        <translation>Cambios y salida</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Denegar</translation>
    </message>
    <message>
        <source>Allow once</source>
        <translation>Permitir una vez</translation>
    </message>
    <message>
        <source>Trying the command…</source>
        <translation>Probando el comando…</translation>
    </message>
    <message>
        <source>[Earlier output is not shown.]</source>
        <translation>[No se muestra la salida anterior.]</translation>
    </message>
    <message>
        <source>It tried to reach %1. A preview has no network.</source>
        <translation>Intentó acceder a %1. La vista previa no tiene red.</translation>
    </message>
    <message>
        <source>The changes are made.</source>
        <translation>Los cambios están aplicados.</translation>
    </message>
    <message>
        <source>The changes are undone.</source>
        <translation>Los cambios están deshechos.</translation>
    </message>
</context>
<context>
    <name>cordon::center::ProcessesView</name>
    <message>
        <source>Processes and ports</source>
        <translation>Procesos y puertos</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Sesión</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Espacio de trabajo</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>Proceso</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Puertos</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Open in the browser</source>
        <translation>Abrir en el navegador</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Stops all that the same command started.</source>
        <translation>Detiene todo lo que inició el mismo comando.</translation>
    </message>
    <message>
        <source>No process is running</source>
        <translation>No hay procesos en ejecución</translation>
    </message>
    <message>
        <source>Servers that commands leave behind appear here.</source>
        <translation>Aquí aparecen los servidores que los comandos dejan en marcha.</translation>
    </message>
    <message>
        <source>%1 (shared)</source>
        <translation>%1 (compartido)</translation>
    </message>
</context>
<context>
    <name>cordon::center::PromptView</name>
    <message>
        <source>The judge&apos;s prompt</source>
        <translation>El prompt del revisor</translation>
    </message>
    <message>
        <source>The judge gets one prompt: a trusted workspace&apos;s guard-judge.md, or else the one beside your settings, or else the built-in one.</source>
        <translation>El revisor recibe un solo prompt: el guard-judge.md de un espacio de trabajo de confianza; si no, el que está junto a su configuración; y si no, el integrado.</translation>
    </message>
    <message>
        <source>This trusted workspace&apos;s prompt applies: %1</source>
        <translation>Se aplica el prompt de este espacio de trabajo de confianza: %1</translation>
    </message>
    <message>
        <source>Your own prompt applies: %1</source>
        <translation>Se aplica su propio prompt: %1</translation>
    </message>
    <message>
        <source>The built-in prompt applies.</source>
        <translation>Se aplica el prompt integrado.</translation>
    </message>
    <message>
        <source>Save a copy to edit</source>
        <translation>Guardar una copia editable</translation>
    </message>
</context>
<context>
    <name>cordon::center::PruneDialog</name>
    <message>
        <source>Remove old sessions</source>
        <translation>Eliminar sesiones antiguas</translation>
    </message>
    <message>
        <source>A removed log cannot be brought back. The removal is recorded, and the other logs still verify.</source>
        <translation>Un registro eliminado no se puede recuperar. La eliminación queda registrada, y los demás registros siguen superando la verificación.</translation>
    </message>
    <message>
        <source>&amp;Days since the last activity, at least</source>
        <translation>&amp;Días mínimos desde la última actividad</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message numerus="yes">
        <source>The logs of %n session(s) were removed: %1.</source>
        <translation>
            <numerusform>Se eliminó el registro de %n sesión: %1.</numerusform>
            <numerusform>Se eliminaron los registros de %n sesiones: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This would remove the logs of %n session(s): %1.</source>
        <translation>
            <numerusform>Se eliminaría el registro de %n sesión: %1.</numerusform>
            <numerusform>Se eliminarían los registros de %n sesiones: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cordon::center::RecordPane</name>
    <message>
        <source>Command or record</source>
        <translation>Comando o entrada</translation>
    </message>
    <message>
        <source>Records of this run</source>
        <translation>Entradas de esta ejecución</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>In this run</source>
        <translation>En esta ejecución</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Make a rule from this…</source>
        <translation>Crear una regla…</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>Motivo: %1</translation>
    </message>
    <message>
        <source>Rule: %1</source>
        <translation>Regla: %1</translation>
    </message>
    <message>
        <source>From: %1</source>
        <translation>Origen: %1</translation>
    </message>
    <message>
        <source>Variables: %1</source>
        <translation>Variables: %1</translation>
    </message>
    <message>
        <source>Folder: %1</source>
        <translation>Carpeta: %1</translation>
    </message>
    <message>
        <source>Session: %1</source>
        <translation>Sesión: %1</translation>
    </message>
    <message>
        <source>… The rest is in the export.</source>
        <translation>… El resto está en la exportación.</translation>
    </message>
    <message numerus="yes">
        <source>%n more record(s)</source>
        <translation>
            <numerusform>%n entrada más</numerusform>
            <numerusform>%n entradas más</numerusform>
        </translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Show the session</source>
        <translation>Mostrar la sesión</translation>
    </message>
    <message>
        <source>Changes and undo</source>
        <translation>Cambios y deshacer</translation>
    </message>
</context>
<context>
    <name>cordon::center::RequestView</name>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>The judge</source>
        <translation>El revisor</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Se ejecuta</translation>
    </message>
    <message>
        <source>%1 — %2</source>
        <translation>%1 — %2</translation>
    </message>
    <message numerus="yes">
        <source>%n more part(s), marked above.</source>
        <translation>
            <numerusform>%n parte más, marcada arriba.</numerusform>
            <numerusform>%n partes más, marcadas arriba.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show the changes</source>
        <translation>Mostrar los cambios</translation>
    </message>
    <message>
        <source>The workspace changed and lost your trust, so its own rules are withheld.</source>
        <translation>El espacio de trabajo cambió y dejó de ser de confianza, así que sus reglas no se aplican.</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>A terminal</source>
        <translation>Un terminal</translation>
    </message>
    <message>
        <source>Your command from the Run page, in %1</source>
        <translation>Su comando de la página Ejecutar, en %1</translation>
    </message>
    <message>
        <source>%1 asks, in %2</source>
        <translation>%1 pregunta, en %2</translation>
    </message>
    <message>
        <source>In the sandbox, in %1</source>
        <translation>En el sandbox, en %1</translation>
    </message>
    <message>
        <source>On the host, with no sandbox, in %1</source>
        <translation>En el equipo, sin sandbox, en %1</translation>
    </message>
    <message>
        <source>Session %1</source>
        <translation>Sesión %1</translation>
    </message>
    <message numerus="yes">
        <source>The command has %Ln line(s). Scroll to read all of it.</source>
        <translation>
            <numerusform>El comando tiene %Ln línea. Desplácese para leerlo entero.</numerusform>
            <numerusform>El comando tiene %Ln líneas. Desplácese para leerlo entero.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cordon::center::RuleDialog</name>
    <message>
        <source>Make a rule</source>
        <translation>Crear una regla</translation>
    </message>
    <message>
        <source>Add to</source>
        <translation>Añadir a</translation>
    </message>
    <message>
        <source>Rules, one a line</source>
        <translation>Reglas, una por línea</translation>
    </message>
    <message>
        <source>Saved in</source>
        <translation>Se guarda en</translation>
    </message>
    <message>
        <source>The rule applies to every agent, in every workspace.</source>
        <translation>La regla se aplica a todos los agentes, en todos los espacios de trabajo.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Add the rule</source>
        <translation>Añadir la regla</translation>
    </message>
</context>
<context>
    <name>cordon::center::RunPage</name>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Type a command, such as git status</source>
        <translation>Escriba un comando, como git status</translation>
    </message>
    <message>
        <source>Enter runs, Shift+Enter adds a line, Ctrl+S picks a preset. Start with ! to run directly on the host.</source>
        <translation>Intro ejecuta, Mayús+Intro añade una línea, Ctrl+S elige un perfil. Empiece con ! para ejecutar directamente en el equipo.</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Se ejecuta</translation>
    </message>
    <message>
        <source>Started by</source>
        <translation>Iniciado por</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Show in the audit log</source>
        <translation>Ver en el registro de auditoría</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En ejecución</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>Cierre forzado</translation>
    </message>
    <message>
        <source>In the sandbox</source>
        <translation>En el sandbox</translation>
    </message>
    <message>
        <source>On the host</source>
        <translation>En el equipo</translation>
    </message>
    <message>
        <source>Nothing is running</source>
        <translation>No hay nada en ejecución</translation>
    </message>
    <message>
        <source>Your commands and those of agents appear here.</source>
        <translation>Aquí aparecen sus comandos y los de los agentes.</translation>
    </message>
    <message>
        <source>Commands are running</source>
        <translation>Hay comandos en ejecución</translation>
    </message>
    <message numerus="yes">
        <source>Closing stops %n command(s) that you started here. Those of agents carry on.</source>
        <translation>
            <numerusform>Al cerrar se detendrá %n comando que inició aquí. Los de los agentes continuarán.</numerusform>
            <numerusform>Al cerrar se detendrán %n comandos que inició aquí. Los de los agentes continuarán.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>Detener y cerrar</translation>
    </message>
    <message>
        <source>Run on the host</source>
        <translation>Ejecutar en el equipo</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>Preset: %1</source>
        <translation>Perfil: %1</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>A command runs in a workspace.</source>
        <translation>Los comandos se ejecutan en un espacio de trabajo.</translation>
    </message>
    <message>
        <source>Choose a workspace…</source>
        <translation>Elegir un espacio de trabajo…</translation>
    </message>
    <message>
        <source>Danger: this runs directly on the host, with no review and no sandbox. It is recorded in the audit log.</source>
        <translation>Peligro: se ejecuta directamente en el equipo, sin revisión ni sandbox. Queda anotado en el registro de auditoría.</translation>
    </message>
    <message>
        <source>Waiting for approval</source>
        <translation>Esperando aprobación</translation>
    </message>
    <message>
        <source>Under the policy</source>
        <translation>Según la política</translation>
    </message>
    <message>
        <source>Directly on the host</source>
        <translation>Directamente en el equipo</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Usted</translation>
    </message>
    <message>
        <source>The output goes to the agent or terminal that started this command.</source>
        <translation>La salida va al agente o a la terminal que inició este comando.</translation>
    </message>
    <message>
        <source>No output.</source>
        <translation>Sin salida.</translation>
    </message>
    <message>
        <source>Select a command to see its output.</source>
        <translation>Seleccione un comando para ver su salida.</translation>
    </message>
    <message>
        <source>Processes and ports</source>
        <translation>Procesos y puertos</translation>
    </message>
    <message>
        <source>Commands and processes</source>
        <translation>Comandos y procesos</translation>
    </message>
    <message>
        <source>Keys go to the command. Shift+Tab leaves.</source>
        <translation>Las teclas van al comando. Mayús+Tab sale.</translation>
    </message>
    <message>
        <source>[Earlier output is not shown.]</source>
        <translation>[No se muestra la salida anterior.]</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
</context>
<context>
    <name>cordon::center::SandboxPage</name>
    <message>
        <source>No effect: name a file inside it</source>
        <translation>Sin efecto: indique un archivo de dentro</translation>
    </message>
</context>
<context>
    <name>cordon::center::SessionText</name>
    <message>
        <source>%1 in %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>A terminal</source>
        <translation>Un terminal</translation>
    </message>
    <message numerus="yes">
        <source>%Ln command(s)</source>
        <translation>
            <numerusform>%Ln comando</numerusform>
            <numerusform>%Ln comandos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln on the host</source>
        <translation>
            <numerusform>%Ln en el equipo</numerusform>
            <numerusform>%Ln en el equipo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln edit(s)</source>
        <translation>
            <numerusform>%Ln edición</numerusform>
            <numerusform>%Ln ediciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) changed</source>
        <translation>
            <numerusform>%Ln archivo cambiado</numerusform>
            <numerusform>%Ln archivos cambiados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln deleted</source>
        <translation>
            <numerusform>%Ln eliminado</numerusform>
            <numerusform>%Ln eliminados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln host(s)</source>
        <translation>
            <numerusform>%Ln host</numerusform>
            <numerusform>%Ln hosts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln use(s) of credentials</source>
        <translation>
            <numerusform>%Ln uso de credenciales</numerusform>
            <numerusform>%Ln usos de credenciales</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln denied or blocked</source>
        <translation>
            <numerusform>%Ln denegado o bloqueado</numerusform>
            <numerusform>%Ln denegados o bloqueados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln still running</source>
        <translation>
            <numerusform>%Ln sigue en ejecución</numerusform>
            <numerusform>%Ln siguen en ejecución</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cordon::center::SessionView</name>
    <message>
        <source>All sessions</source>
        <translation>Todas las sesiones</translation>
    </message>
    <message>
        <source>End the session</source>
        <translation>Terminar la sesión</translation>
    </message>
    <message>
        <source>Stops its processes, and ends what was allowed for it.</source>
        <translation>Detiene sus procesos y retira lo que se le permitió.</translation>
    </message>
    <message>
        <source>&amp;Redo…</source>
        <translation>&amp;Rehacer…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>What the session did</source>
        <translation>Lo que hizo la sesión</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Cronología</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Permitido</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>Denegado</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>Credenciales</translation>
    </message>
    <message>
        <source>Act</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Denied or blocked</source>
        <translation>Denegado o bloqueado</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Detalle</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Show the &amp;whole session</source>
        <translation>Mostrar &amp;toda la sesión</translation>
    </message>
    <message>
        <source>Take back the latest undo</source>
        <translation>Rehacer lo último que se deshizo</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>Procesos</translation>
    </message>
    <message>
        <source>Changes of the whole session</source>
        <translation>Cambios de toda la sesión</translation>
    </message>
    <message>
        <source>Changes of this step</source>
        <translation>Cambios de este paso</translation>
    </message>
    <message>
        <source>Finding the changes…</source>
        <translation>Buscando los cambios…</translation>
    </message>
    <message>
        <source>No file of the project changed</source>
        <translation>No cambió ningún archivo del proyecto</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Deshecho</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln archivo</numerusform>
            <numerusform>%Ln archivos</numerusform>
        </translation>
    </message>
    <message>
        <source>The selected file…</source>
        <translation>El archivo seleccionado…</translation>
    </message>
    <message>
        <source>Undo the changes to %1</source>
        <translation>Deshacer los cambios en %1</translation>
    </message>
    <message>
        <source>The selected step…</source>
        <translation>El paso seleccionado…</translation>
    </message>
    <message>
        <source>Undo “%1”</source>
        <translation>Deshacer «%1»</translation>
    </message>
    <message>
        <source>The selected step and all after it…</source>
        <translation>El paso seleccionado y los posteriores…</translation>
    </message>
    <message>
        <source>Undo everything since “%1”</source>
        <translation>Deshacer todo desde «%1»</translation>
    </message>
    <message>
        <source>The whole session…</source>
        <translation>Toda la sesión…</translation>
    </message>
    <message>
        <source>Undo the whole session</source>
        <translation>Deshacer toda la sesión</translation>
    </message>
</context>
<context>
    <name>cordon::center::SessionsPage</name>
    <message>
        <source>Period</source>
        <translation>Período</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Cualquier fecha</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Últimos 7 días</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>Espacios de trabajo</translation>
    </message>
    <message>
        <source>All workspaces</source>
        <translation>Todos los espacios de trabajo</translation>
    </message>
    <message>
        <source>This workspace</source>
        <translation>Este espacio de trabajo</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>Sesiones</translation>
    </message>
    <message numerus="yes">
        <source>%Ln session(s)</source>
        <translation>
            <numerusform>%Ln sesión</numerusform>
            <numerusform>%Ln sesiones</numerusform>
        </translation>
    </message>
    <message>
        <source>No session matches</source>
        <translation>Ninguna sesión coincide</translation>
    </message>
    <message>
        <source>Show all sessions</source>
        <translation>Mostrar todas las sesiones</translation>
    </message>
    <message>
        <source>No session yet</source>
        <translation>Aún no hay sesiones</translation>
    </message>
    <message>
        <source>What a connected agent runs and changes appears here, where you can undo it.</source>
        <translation>Lo que ejecuta y cambia un agente conectado aparece aquí, donde puede deshacerlo.</translation>
    </message>
</context>
<context>
    <name>cordon::center::SettingControl</name>
    <message>
        <source>Enable only the ticked ones</source>
        <translation>Activar solo las marcadas</translation>
    </message>
</context>
<context>
    <name>cordon::center::SettingRow</name>
    <message>
        <source>Take this setting out of the file</source>
        <translation>Quitar este ajuste del archivo</translation>
    </message>
    <message>
        <source>Reset “%1”</source>
        <translation>Restablecer «%1»</translation>
    </message>
    <message>
        <source>Locked by your administrator</source>
        <translation>Bloqueado por el administrador</translation>
    </message>
    <message>
        <source>Only for administrators</source>
        <translation>Solo para administradores</translation>
    </message>
    <message>
        <source>Not for projects</source>
        <translation>No para proyectos</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vacía</translation>
    </message>
    <message>
        <source>Entries: %1</source>
        <translation>Entradas: %1</translation>
    </message>
    <message>
        <source>In this workspace, %1 sets it to: %2</source>
        <translation>En este espacio de trabajo, %1 lo establece en: %2</translation>
    </message>
    <message>
        <source>Review trust</source>
        <translation>Revisar la confianza</translation>
    </message>
</context>
<context>
    <name>cordon::center::SettingsPage</name>
    <message>
        <source>&amp;Edit:</source>
        <translation>&amp;Editar:</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Ctrl+S</source>
        <translation>Ctrl+S</translation>
    </message>
    <message>
        <source>Groups of settings</source>
        <translation>Grupos de ajustes</translation>
    </message>
    <message>
        <source>Your settings, for all workspaces</source>
        <translation>Su configuración, para todos los espacios de trabajo</translation>
    </message>
    <message>
        <source>This project: %1</source>
        <translation>Este proyecto: %1</translation>
    </message>
    <message>
        <source>Discard mine and reload</source>
        <translation>Descartar lo mío y recargar</translation>
    </message>
    <message>
        <source>Keep my text</source>
        <translation>Conservar mi texto</translation>
    </message>
    <message>
        <source>Another program changed this file while you were editing it.</source>
        <translation>Otro programa modificó este archivo mientras usted lo editaba.</translation>
    </message>
    <message>
        <source>Project settings are left out here until %1 loads.</source>
        <translation>La configuración del proyecto se omite aquí hasta que se pueda cargar %1.</translation>
    </message>
    <message>
        <source>Repair it</source>
        <translation>Reparar</translation>
    </message>
    <message>
        <source>This changes a protected setting. After saving, approve the workspace again on the Trust page.</source>
        <translation>Esto cambia un ajuste protegido. Después de guardar, vuelva a aprobar el espacio de trabajo en la página Confianza.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Sin guardar</translation>
    </message>
    <message>
        <source>Cordon has kept the last version of this file that loaded.</source>
        <translation>Cordon conserva la última versión de este archivo que se pudo cargar.</translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation>Restaurarla</translation>
    </message>
</context>
<context>
    <name>cordon::center::StarterDialog</name>
    <message>
        <source>Newer starter rules</source>
        <translation>Nuevas reglas iniciales</translation>
    </message>
    <message>
        <source>Groups that you can switch take the place of the old starter list in your file. Your preset and your own rules stay.</source>
        <translation>Unos grupos que puede activar o desactivar sustituyen a la antigua lista inicial de su archivo. Su perfil y sus propias reglas se conservan.</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>After the change</source>
        <translation>Después del cambio</translation>
    </message>
    <message>
        <source>Your settings</source>
        <translation>Sus ajustes</translation>
    </message>
    <message>
        <source>Newly allowed (%1)</source>
        <translation>Se permitirá (%1)</translation>
    </message>
    <message>
        <source>Newly asked about (%1)</source>
        <translation>Se preguntará (%1)</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>Usar estas reglas</translation>
    </message>
</context>
<context>
    <name>cordon::center::Terminal</name>
    <message>
        <source>[The rest of the output cannot be shown.]</source>
        <translation>[El resto de la salida no se puede mostrar.]</translation>
    </message>
    <message>
        <source>[Some output could not be shown.]</source>
        <translation>[Parte de la salida no se pudo mostrar.]</translation>
    </message>
</context>
<context>
    <name>cordon::center::TerminalView</name>
    <message>
        <source>Copy all</source>
        <translation>Copiar todo</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
</context>
<context>
    <name>cordon::center::ToolchainsPage</name>
    <message>
        <source>Looking for toolchains…</source>
        <translation>Buscando herramientas…</translation>
    </message>
    <message>
        <source>Toolchains cannot be listed</source>
        <translation>No se pueden listar las herramientas</translation>
    </message>
    <message>
        <source>Discovery is off</source>
        <translation>Detección desactivada</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>No encontrada</translation>
    </message>
    <message>
        <source>Found, enabled</source>
        <translation>Encontrada, activada</translation>
    </message>
    <message>
        <source>Found, not enabled</source>
        <translation>Encontrada, sin activar</translation>
    </message>
    <message>
        <source>System folders</source>
        <translation>Carpetas del sistema</translation>
    </message>
    <message>
        <source>Unavailable: it does not exist</source>
        <translation>No disponible: no existe</translation>
    </message>
    <message>
        <source>Unavailable: it is unreadable</source>
        <translation>No disponible: no se puede leer</translation>
    </message>
    <message>
        <source>This is the PATH of the last command that %1 ran in this workspace, at %2.</source>
        <translation>Este es el PATH del último comando que %1 ejecutó en este espacio de trabajo (%2).</translation>
    </message>
    <message>
        <source>No agent has run a command in this workspace yet, so this is the window&apos;s own PATH. An agent may have another.</source>
        <translation>Ningún agente ha ejecutado aún un comando en este espacio de trabajo, así que este es el PATH de la ventana. Un agente puede tener otro.</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>La recibió</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Descartada</translation>
    </message>
    <message>
        <source>Gets it</source>
        <translation>La recibe</translation>
    </message>
    <message>
        <source>These settings take folders off PATH: %1</source>
        <translation>Estos ajustes quitan carpetas del PATH: %1</translation>
    </message>
</context>
<context>
    <name>cordon::center::Tray</name>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message numerus="yes">
        <source>%n request(s) waiting</source>
        <translation>
            <numerusform>%n solicitud en espera</numerusform>
            <numerusform>%n solicitudes en espera</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n request(s) missed</source>
        <translation>
            <numerusform>%n solicitud perdida</numerusform>
            <numerusform>%n solicitudes perdidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Open Cordon</source>
        <translation>Abrir Cordon</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
</context>
<context>
    <name>cordon::center::TrustPage</name>
    <message>
        <source>Reading the protected content</source>
        <translation>Leyendo el contenido protegido</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>Volver a leer</translation>
    </message>
    <message>
        <source>Re&amp;voke…</source>
        <translation>Re&amp;vocar…</translation>
    </message>
    <message>
        <source>&amp;Approve…</source>
        <translation>&amp;Aprobar…</translation>
    </message>
    <message>
        <source>Fingerprint:</source>
        <translation>Huella:</translation>
    </message>
    <message>
        <source>Protected items</source>
        <translation>Elementos protegidos</translation>
    </message>
    <message>
        <source>Protected item</source>
        <translation>Elemento protegido</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>&amp;Full text</source>
        <translation>&amp;Texto completo</translation>
    </message>
    <message>
        <source>Changes since your approval</source>
        <translation>Cambios desde su aprobación</translation>
    </message>
    <message>
        <source>Content of the item</source>
        <translation>Contenido del elemento</translation>
    </message>
    <message>
        <source>Cordon withholds only its own project settings, and never runs a repository&apos;s hooks. It cannot stop another agent from loading hooks, servers or instructions.</source>
        <translation>Cordon solo retiene su propia configuración de proyecto y nunca ejecuta los hooks de un repositorio. No puede impedir que otro agente cargue hooks, servidores o instrucciones.</translation>
    </message>
    <message>
        <source>As you approved it</source>
        <translation>Tal como lo aprobó</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>The content changed after it was shown. Review it again.</source>
        <translation>El contenido cambió después de mostrarse. Revíselo de nuevo.</translation>
    </message>
    <message>
        <source>Reading the protected content…</source>
        <translation>Leyendo el contenido protegido…</translation>
    </message>
    <message>
        <source>No workspace</source>
        <translation>Sin espacio de trabajo</translation>
    </message>
    <message>
        <source>Choose a workspace to see what it asks you to trust.</source>
        <translation>Elija un espacio de trabajo para ver en qué le pide confiar.</translation>
    </message>
    <message>
        <source>Nothing to trust here</source>
        <translation>Aquí nada requiere confianza</translation>
    </message>
    <message>
        <source>This workspace has no agent instructions, hooks, MCP servers or settings that would need your approval.</source>
        <translation>Este espacio de trabajo no tiene instrucciones para agentes, hooks, servidores MCP ni ajustes que requieran su aprobación.</translation>
    </message>
    <message>
        <source>Trusted</source>
        <translation>De confianza</translation>
    </message>
    <message>
        <source>You approved this content on %1. Any change withdraws the approval.</source>
        <translation>Aprobó este contenido el %1. Cualquier cambio anula la aprobación.</translation>
    </message>
    <message>
        <source>You approved the same content on %1, in the worktree %2.</source>
        <translation>Aprobó el mismo contenido el %1, en el árbol de trabajo %2.</translation>
    </message>
    <message>
        <source>Changed since you approved it</source>
        <translation>Cambió desde su aprobación</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) changed after your approval of %1. The project&apos;s protected settings are withheld until you approve again.</source>
        <translation>
            <numerusform>%n elemento cambió después de su aprobación del %1. Los ajustes protegidos del proyecto quedan retenidos hasta que vuelva a aprobarlo.</numerusform>
            <numerusform>%n elementos cambiaron después de su aprobación del %1. Los ajustes protegidos del proyecto quedan retenidos hasta que vuelva a aprobarlo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not trusted</source>
        <translation>No es de confianza</translation>
    </message>
    <message>
        <source>These items can make an agent run code or follow instructions. The project&apos;s protected settings are withheld until you approve them.</source>
        <translation>Estos elementos pueden hacer que un agente ejecute código o siga instrucciones. Los ajustes protegidos del proyecto quedan retenidos hasta que los apruebe.</translation>
    </message>
    <message>
        <source>%1 switches an agent&apos;s hooks off, so its commands would bypass Cordon.</source>
        <translation>%1 desactiva los hooks de un agente, así que sus comandos eludirían Cordon.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Eliminado</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Modificado</translation>
    </message>
    <message>
        <source>Executable</source>
        <translation>Ejecutable</translation>
    </message>
    <message>
        <source>The project&apos;s allowed commands, allowed hosts, toolchain folders and judge prompt will apply, until any protected item changes.</source>
        <translation>Se aplicarán los comandos y hosts permitidos, las carpetas de herramientas y el prompt del revisor del proyecto, hasta que cambie algún elemento protegido.</translation>
    </message>
    <message>
        <source>Trust %1?</source>
        <translation>¿Confiar en %1?</translation>
    </message>
    <message>
        <source>Fingerprint: %1</source>
        <translation>Huella: %1</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Aprobar</translation>
    </message>
    <message>
        <source>Stop trusting %1?</source>
        <translation>¿Dejar de confiar en %1?</translation>
    </message>
    <message>
        <source>The approval and its snapshot are removed, for every worktree of this repository.</source>
        <translation>Se eliminan la aprobación y su instantánea, para todos los árboles de trabajo de este repositorio.</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Revocar</translation>
    </message>
    <message>
        <source>Workspace trust</source>
        <translation>Confianza del espacio de trabajo</translation>
    </message>
    <message>
        <source>Only instructions changed after your approval of %1, so the project&apos;s settings still apply.</source>
        <translation>Solo cambiaron instrucciones tras su aprobación del %1, así que los ajustes del proyecto siguen aplicándose.</translation>
    </message>
    <message>
        <source>Agents and editors may run these:</source>
        <translation>Los agentes y editores pueden ejecutar esto:</translation>
    </message>
</context>
<context>
    <name>cordon::center::UndoDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Finding what would change…</source>
        <translation>Buscando qué cambiaría…</translation>
    </message>
    <message>
        <source>No file of the project would change</source>
        <translation>No cambiaría ningún archivo del proyecto</translation>
    </message>
    <message>
        <source>The processes that these commands left running are stopped first.</source>
        <translation>Antes se detienen los procesos que estos comandos dejaron en marcha.</translation>
    </message>
    <message>
        <source>Replace them anyway</source>
        <translation>Reemplazarlos igualmente</translation>
    </message>
    <message>
        <source>These files stand in the way. What is replaced is saved first, unless its line says otherwise.</source>
        <translation>Estos archivos lo impiden. Lo que se reemplaza se guarda antes, salvo que su línea diga otra cosa.</translation>
    </message>
    <message>
        <source>More has changed since the preview, so nothing was done. Look at it again.</source>
        <translation>Hubo más cambios desde la vista previa, así que no se hizo nada. Revísela de nuevo.</translation>
    </message>
</context>
<context>
    <name>cordon::center::WorkspaceChooser</name>
    <message>
        <source>No workspace</source>
        <translation>Sin espacio de trabajo</translation>
    </message>
    <message>
        <source>Choose a workspace</source>
        <translation>Elegir un espacio de trabajo</translation>
    </message>
</context>
</TS>
