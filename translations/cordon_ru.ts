<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>AccessCheck</name>
    <message>
        <source>The sandbox is off, so a command has all of your access.</source>
        <translation>Песочница выключена, поэтому у команды есть все ваши права.</translation>
    </message>
    <message>
        <source>This local port is open.</source>
        <translation>Этот локальный порт открыт.</translation>
    </message>
    <message>
        <source>The sandbox has a loopback of its own. To reach yours, add %1 to the local ports.</source>
        <translation>У песочницы свой интерфейс loopback. Чтобы открыть доступ к вашему, добавьте %1 в локальные порты.</translation>
    </message>
    <message>
        <source>It is on neither list of hosts.</source>
        <translation>Его нет ни в одном из списков узлов.</translation>
    </message>
    <message>
        <source>This address has no valid host.</source>
        <translation>В этом адресе нет допустимого имени узла.</translation>
    </message>
    <message>
        <source>Choose a workspace first: access to files depends on it.</source>
        <translation>Сначала выберите рабочую область: от неё зависит доступ к файлам.</translation>
    </message>
</context>
<context>
    <name>AccessPanel</name>
    <message>
        <source>No command runs while a settings file does not load.</source>
        <translation>Пока файл настроек не загружается, команды не выполняются.</translation>
    </message>
</context>
<context>
    <name>Agents</name>
    <message>
        <source>Make these changes? [y/N]</source>
        <translation>Внести эти изменения? [y/N]</translation>
    </message>
    <message>
        <source>%1 is connected already.</source>
        <translation>%1 уже подключён.</translation>
    </message>
    <message>
        <source>%1 is not connected.</source>
        <translation>%1 не подключён.</translation>
    </message>
    <message>
        <source>%1 is connected. Restart its sessions that are open.</source>
        <translation>%1 подключён. Перезапустите его открытые сеансы.</translation>
    </message>
    <message>
        <source>%1 is disconnected. Restart its sessions that are open.</source>
        <translation>%1 отключён. Перезапустите его открытые сеансы.</translation>
    </message>
    <message>
        <source>--system-root needs --managed.</source>
        <translation>Для --system-root нужен --managed.</translation>
    </message>
    <message>
        <source>Nothing was changed. To make these changes without a question, add --yes.</source>
        <translation>Ничего не изменено. Чтобы внести эти изменения без подтверждения, добавьте --yes.</translation>
    </message>
    <message>
        <source>Make the changes without asking.</source>
        <translation>Внести изменения без подтверждения.</translation>
    </message>
    <message>
        <source>Use the agent&apos;s settings for all users, which a project cannot override.</source>
        <translation>Использовать настройки агента для всех пользователей, которые проект не может переопределить.</translation>
    </message>
    <message>
        <source>With --managed: write below this folder instead of /.</source>
        <translation>С --managed: записывать в эту папку, а не в /.</translation>
    </message>
    <message>
        <source>Send an agent&apos;s commands through Cordon. With no agent, show how each is connected.</source>
        <translation>Направить команды агента через Cordon. Если агент не указан — показать, как подключён каждый.</translation>
    </message>
    <message>
        <source>Take Cordon out of an agent&apos;s settings.</source>
        <translation>Убрать Cordon из настроек агента.</translation>
    </message>
    <message>
        <source>Answer an agent&apos;s hook call on standard input. “cordon connect” sets this up.</source>
        <translation>Ответить на вызов хука агента со стандартного ввода. Это настраивает «cordon connect».</translation>
    </message>
    <message>
        <source>Print the restrictions in force, as a short text for a model&apos;s prompt.</source>
        <translation>Вывести действующие ограничения в виде короткого текста для промпта модели.</translation>
    </message>
    <message>
        <source>Word it for this agent, or for “mcp”.</source>
        <translation>Составить текст для этого агента или для «mcp».</translation>
    </message>
    <message>
        <source>Cannot remove the file: %1</source>
        <translation>Не удалось удалить файл: %1</translation>
    </message>
    <message>
        <source>Gemini CLI lets a project list even a managed hook under hooksConfig.disabled. “cordon doctor” and “cordon trust show” flag that.</source>
        <translation>Gemini CLI позволяет проекту указать в hooksConfig.disabled даже хук администратора. Об этом предупреждают «cordon doctor» и «cordon trust show».</translation>
    </message>
    <message>
        <source>The file has changed since it was shown. Nothing was written; try again.</source>
        <translation>Файл изменился после того, как был показан. Ничего не записано; повторите попытку.</translation>
    </message>
    <message>
        <source>Cordon&apos;s sandbox does not work here, so commands will be refused. Run “cordon doctor”. %1</source>
        <translation>Песочница Cordon здесь не работает, поэтому команды будут отклоняться. Выполните «cordon doctor». %1</translation>
    </message>
    <message>
        <source>Cordon cannot edit hooks.state as it is written here. Write each of its entries as a [hooks.state.&quot;…&quot;] table, as Codex does.</source>
        <translation>Cordon не может изменить hooks.state в таком виде. Оформите каждую запись как таблицу [hooks.state.&quot;…&quot;], как это делает Codex.</translation>
    </message>
    <message>
        <source>The agent&apos;s own rule %1 in %2 does not see the commands that go through Cordon. To keep it, add an equivalent to %3.</source>
        <translation>Собственное правило агента %1 в %2 не видит команды, идущие через Cordon. Чтобы сохранить его, добавьте равнозначное в %3.</translation>
    </message>
    <message>
        <source>%1 has the wrong type of value.</source>
        <translation>У значения %1 неверный тип.</translation>
    </message>
    <message>
        <source>Cordon&apos;s entries conflict with this file: %1</source>
        <translation>Записи Cordon конфликтуют с этим файлом: %1</translation>
    </message>
    <message>
        <source>Send shell commands and file tools through Cordon&apos;s hook.</source>
        <translation>Направить команды оболочки и файловые инструменты через хук Cordon.</translation>
    </message>
    <message>
        <source>Remove Cordon&apos;s hook.</source>
        <translation>Удалить хук Cordon.</translation>
    </message>
    <message>
        <source>Mark the hook as trusted. Codex would skip it otherwise.</source>
        <translation>Отметить хук как доверенный. Иначе Codex будет его пропускать.</translation>
    </message>
    <message>
        <source>Remove the trust in Cordon&apos;s hook.</source>
        <translation>Отозвать доверие к хуку Cordon.</translation>
    </message>
    <message>
        <source>Let the agent start Cordon directly, since Cordon reviews and sandboxes each command.</source>
        <translation>Разрешить агенту запускать Cordon напрямую: Cordon сам проверяет каждую команду и выполняет её в песочнице.</translation>
    </message>
    <message>
        <source>Remove the rule that lets the agent start Cordon.</source>
        <translation>Удалить правило, разрешающее агенту запускать Cordon.</translation>
    </message>
    <message>
        <source>Cordon needs this name for a file of its own. Rename the file.</source>
        <translation>Это имя нужно Cordon для собственного файла. Переименуйте файл.</translation>
    </message>
    <message>
        <source>This project switches the hook off, with %1 in %2. Remove that setting.</source>
        <translation>Этот проект выключает хук параметром %1 в %2. Удалите этот параметр.</translation>
    </message>
    <message>
        <source>%1 in %2 switches the hook off. Remove that setting.</source>
        <translation>Параметр %1 в %2 выключает хук. Удалите этот параметр.</translation>
    </message>
    <message>
        <source>%1 in %2 puts Cordon inside the agent&apos;s own sandbox, where it cannot work. Remove that setting.</source>
        <translation>Параметр %1 в %2 помещает Cordon в собственную песочницу агента, где он не может работать. Удалите этот параметр.</translation>
    </message>
    <message>
        <source>%1 reads only strict JSON. Remove the comments and trailing commas from %2.</source>
        <translation>%1 читает только строгий JSON. Удалите из %2 комментарии и завершающие запятые.</translation>
    </message>
    <message>
        <source>Codex skips the hook, because %1 does not mark it as trusted. Run “%2”.</source>
        <translation>Codex пропускает хук, так как в %1 он не отмечен как доверенный. Выполните «%2».</translation>
    </message>
    <message>
        <source>The rule that lets the agent start Cordon is missing from %1. Run “%2”.</source>
        <translation>В %1 нет правила, разрешающего агенту запускать Cordon. Выполните «%2».</translation>
    </message>
    <message>
        <source>The hook&apos;s entry in %1 is incomplete or out of date. Run “%2”.</source>
        <translation>Запись хука в %1 неполна или устарела. Выполните «%2».</translation>
    </message>
    <message>
        <source>The hook calls %1, which is missing, so every command is blocked. Run “%2”.</source>
        <translation>Хук вызывает отсутствующую программу %1, поэтому все команды блокируются. Выполните «%2».</translation>
    </message>
    <message>
        <source>The hook calls another copy of Cordon, %1.</source>
        <translation>Хук вызывает другую копию Cordon: %1.</translation>
    </message>
    <message>
        <source>Connected for all users</source>
        <translation>Подключён для всех пользователей</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Подключён</translation>
    </message>
    <message>
        <source>Connected, but not active</source>
        <translation>Подключён, но не действует</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Не подключён</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Не найден</translation>
    </message>
    <message>
        <source>This key is nested too deeply.</source>
        <translation>У этого ключа слишком глубокая вложенность.</translation>
    </message>
    <message>
        <source>This is not valid TOML: %1</source>
        <translation>Некорректный TOML: %1</translation>
    </message>
    <message>
        <source>Serve Cordon&apos;s tools to an MCP client, on standard input and output.</source>
        <translation>Предоставлять инструменты Cordon клиенту MCP через стандартный ввод и вывод.</translation>
    </message>
    <message>
        <source>Name one of these agents: %1.</source>
        <translation>Укажите одного из этих агентов: %1.</translation>
    </message>
    <message>
        <source>%1 has allow rules or added folders of its own, which Cordon can import.</source>
        <translation>У %1 есть свои разрешающие правила или добавленные папки, и Cordon может их импортировать.</translation>
    </message>
    <message>
        <source>They are imported.</source>
        <translation>Они импортированы.</translation>
    </message>
    <message>
        <source>To import them, run “cordon connect %1 --import”.</source>
        <translation>Чтобы импортировать их, выполните «cordon connect %1 --import».</translation>
    </message>
    <message>
        <source>The agent&apos;s own allow rules were not imported. %1</source>
        <translation>Разрешающие правила агента не импортированы. %1</translation>
    </message>
    <message>
        <source>Also import the agent&apos;s own allow rules and added folders.</source>
        <translation>Также импортировать разрешающие правила и добавленные папки агента.</translation>
    </message>
    <message>
        <source>Connected, but not confirmed</source>
        <translation>Подключён, но это не подтверждено</translation>
    </message>
    <message>
        <source>Its own history shows shell commands since %1, and none of them reached Cordon. Restart its open sessions, and start it with no option that skips hooks.</source>
        <translation>В его собственной истории есть команды начиная с %1, и ни одна не дошла до Cordon. Перезапустите его открытые сеансы и запускайте его без параметров, отключающих хуки.</translation>
    </message>
    <message>
        <source>The entry for %1 must be TRUST_FOLDER, TRUST_PARENT or DO_NOT_TRUST.</source>
        <translation>Запись для %1 должна быть TRUST_FOLDER, TRUST_PARENT или DO_NOT_TRUST.</translation>
    </message>
    <message>
        <source>Gemini CLI loads no hook in a folder that it does not trust, and %1 marks %2 as such. Trust it with Gemini CLI&apos;s /permissions, or use no shell there.</source>
        <translation>Gemini CLI не загружает хуки в папке, которой не доверяет, а в %1 так отмечена %2. Сделайте её доверенной командой /permissions в Gemini CLI или не запускайте там команды.</translation>
    </message>
    <message>
        <source>Gemini CLI will load the hook here only if you trust this folder when it asks. Otherwise its commands run without Cordon.</source>
        <translation>Gemini CLI загрузит здесь хук, только если в ответ на его вопрос вы сделаете эту папку доверенной. Иначе его команды выполняются без Cordon.</translation>
    </message>
    <message>
        <source>Gemini CLI runs commands without Cordon in the folders that it does not trust: %1.</source>
        <translation>Gemini CLI выполняет команды без Cordon в папках, которым не доверяет: %1.</translation>
    </message>
    <message>
        <source>With %1, Gemini CLI trusts no folder and loads no hook. Unset it.</source>
        <translation>При %1 Gemini CLI не доверяет ни одной папке и не загружает хуки. Уберите эту переменную.</translation>
    </message>
    <message>
        <source>%1 in %2 switches your own hooks off. Ask your administrator to run “cordon connect %3 --managed”.</source>
        <translation>Параметр %1 в %2 выключает ваши собственные хуки. Попросите администратора выполнить «cordon connect %3 --managed».</translation>
    </message>
    <message>
        <source>An older Cordon connected it. It may ask about commands that Cordon allows, and undo cannot tell its edits from your own that follow soon after. Run “%1”.</source>
        <translation>Его подключила более старая версия Cordon. Он может спрашивать о командах, которые Cordon разрешает, а отмена не отличит его правки от ваших, сделанных вскоре после них. Выполните «%1».</translation>
    </message>
    <message>
        <source>Cordon&apos;s sandbox takes the place of Codex&apos;s for shell commands. In Codex&apos;s read-only mode, the project is read-only there too.</source>
        <translation>Для команд оболочки песочница Cordon заменяет песочницу Codex. В режиме Codex «только чтение» проект и в ней доступен только для чтения.</translation>
    </message>
</context>
<context>
    <name>Approval</name>
    <message>
        <source>host</source>
        <translation>узел</translation>
    </message>
    <message>
        <source>command rule</source>
        <translation>правило для команд</translation>
    </message>
    <message>
        <source>exact command</source>
        <translation>точная команда</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Выдано</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Срок</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>always</source>
        <translation>всегда</translation>
    </message>
    <message>
        <source>session %1</source>
        <translation>сеанс %1</translation>
    </message>
    <message>
        <source>Nothing is granted.</source>
        <translation>Разрешений нет.</translation>
    </message>
    <message>
        <source>Removed “%1” from %2.</source>
        <translation>Запись «%1» удалена из %2.</translation>
    </message>
    <message>
        <source>Revoked “%1” for session %2.</source>
        <translation>Разрешение «%1» для сеанса %2 отозвано.</translation>
    </message>
    <message>
        <source>Watching for requests. Press Ctrl-C to stop.</source>
        <translation>Ожидание запросов. Для выхода нажмите Ctrl-C.</translation>
    </message>
    <message numerus="yes">
        <source>%n more request(s) after this one.</source>
        <translation>
            <numerusform>После этого ещё %n запрос.</numerusform>
            <numerusform>После этого ещё %n запроса.</numerusform>
            <numerusform>После этого ещё %n запросов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Allowed.</source>
        <translation>Разрешено.</translation>
    </message>
    <message>
        <source>Denied.</source>
        <translation>Отклонено.</translation>
    </message>
    <message>
        <source>No answer came in time, so the request was refused.</source>
        <translation>Ответ не получен вовремя, поэтому запрос отклонён.</translation>
    </message>
    <message>
        <source>The request was withdrawn: its run has ended.</source>
        <translation>Запрос снят: его запуск завершился.</translation>
    </message>
    <message>
        <source>“cordon approvals watch” must run in the foreground of a terminal.</source>
        <translation>«cordon approvals watch» нужно запускать в терминале на переднем плане.</translation>
    </message>
    <message>
        <source>Another approver has the queue. This one takes over when it ends.</source>
        <translation>Очередь занята другой программой подтверждения. Эта примет очередь, когда та завершится.</translation>
    </message>
    <message>
        <source>Cannot open the folder of the approval socket: %1</source>
        <translation>Не удалось открыть папку сокета подтверждений: %1</translation>
    </message>
    <message>
        <source>the approval socket belongs to another user</source>
        <translation>сокет подтверждений принадлежит другому пользователю</translation>
    </message>
    <message>
        <source>a message on the approval socket is too large</source>
        <translation>сообщение в сокете подтверждений слишком велико</translation>
    </message>
    <message>
        <source>the approver is another version of Cordon; restart it</source>
        <translation>программа подтверждения относится к другой версии Cordon; перезапустите её</translation>
    </message>
    <message>
        <source>A rule cannot be empty.</source>
        <translation>Правило не может быть пустым.</translation>
    </message>
    <message>
        <source>Cannot start the program: %1</source>
        <translation>Не удалось запустить программу: %1</translation>
    </message>
    <message>
        <source>Another version of Cordon wrote this file.</source>
        <translation>Этот файл записан другой версией Cordon.</translation>
    </message>
    <message>
        <source>There are too many grants. Revoke some first.</source>
        <translation>Слишком много разрешений. Сначала отзовите некоторые из них.</translation>
    </message>
    <message>
        <source>There is no grant “%1”. See “cordon approvals grants”.</source>
        <translation>Разрешения «%1» нет. См. «cordon approvals grants».</translation>
    </message>
    <message>
        <source>Cannot listen for approval requests: %1</source>
        <translation>Не удалось начать приём запросов на подтверждение: %1</translation>
    </message>
    <message>
        <source>This request no longer waits.</source>
        <translation>Этот запрос больше не ждёт ответа.</translation>
    </message>
    <message>
        <source>The answer is too long.</source>
        <translation>Ответ слишком длинный.</translation>
    </message>
    <message>
        <source>To approve it, open Cordon’s window or run “cordon approvals watch” and try again.</source>
        <translation>Для подтверждения откройте окно Cordon или выполните «cordon approvals watch» и повторите попытку.</translation>
    </message>
    <message numerus="yes">
        <source>Refused: no approval came within %n second(s). %1</source>
        <translation>
            <numerusform>Отклонено: подтверждение не получено за %n секунду. %1</numerusform>
            <numerusform>Отклонено: подтверждение не получено за %n секунды. %1</numerusform>
            <numerusform>Отклонено: подтверждение не получено за %n секунд. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Refused: this needs approval, and nobody could be asked (%1). %2</source>
        <translation>Отклонено: нужно подтверждение, но запросить его не удалось (%1). %2</translation>
    </message>
    <message>
        <source>Refused: this needs approval, and there is nobody to ask. %1</source>
        <translation>Отклонено: нужно подтверждение, но спросить некого. %1</translation>
    </message>
    <message>
        <source>Refused by the user.</source>
        <translation>Отклонено пользователем.</translation>
    </message>
    <message>
        <source>the approver’s answer was not understood</source>
        <translation>ответ программы подтверждения не распознан</translation>
    </message>
    <message>
        <source>the request is too large to show</source>
        <translation>запрос слишком велик для показа</translation>
    </message>
    <message>
        <source>Cordon’s window did not open</source>
        <translation>окно Cordon не открылось</translation>
    </message>
    <message>
        <source>%1 is not installed</source>
        <translation>программа %1 не установлена</translation>
    </message>
    <message>
        <source>Still waiting: a person is looking at this request.</source>
        <translation>Ожидание продолжается: человек рассматривает этот запрос.</translation>
    </message>
    <message numerus="yes">
        <source>Waiting up to %n second(s) for approval to connect to %1, in Cordon’s window or “cordon approvals watch”.</source>
        <translation>
            <numerusform>Подключение к %1 ждёт подтверждения в окне Cordon или в «cordon approvals watch» не дольше %n секунды.</numerusform>
            <numerusform>Подключение к %1 ждёт подтверждения в окне Cordon или в «cordon approvals watch» не дольше %n секунд.</numerusform>
            <numerusform>Подключение к %1 ждёт подтверждения в окне Cordon или в «cordon approvals watch» не дольше %n секунд.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waiting up to %n second(s) for approval, in Cordon’s window or “cordon approvals watch”.</source>
        <translation>
            <numerusform>Ожидание подтверждения в окне Cordon или в «cordon approvals watch», не дольше %n секунды.</numerusform>
            <numerusform>Ожидание подтверждения в окне Cordon или в «cordon approvals watch», не дольше %n секунд.</numerusform>
            <numerusform>Ожидание подтверждения в окне Cordon или в «cordon approvals watch», не дольше %n секунд.</numerusform>
        </translation>
    </message>
    <message>
        <source>Allow this command to connect to %1?</source>
        <translation>Разрешить этой команде подключиться к %1?</translation>
    </message>
    <message>
        <source>Run this command in the sandbox?</source>
        <translation>Выполнить эту команду в песочнице?</translation>
    </message>
    <message>
        <source>Run this command on the host, WITHOUT a sandbox?</source>
        <translation>Выполнить эту команду на хосте, БЕЗ песочницы?</translation>
    </message>
    <message>
        <source>The command is long (lines: %1, characters: %2). Scroll up to read all of it.</source>
        <translation>Команда длинная (строк: %1, символов: %2). Прокрутите вверх, чтобы прочитать её целиком.</translation>
    </message>
    <message>
        <source>Variable: %1</source>
        <translation>Переменная: %1</translation>
    </message>
    <message>
        <source>Folder: %1</source>
        <translation>Папка: %1</translation>
    </message>
    <message>
        <source>Workspace: %1</source>
        <translation>Рабочая область: %1</translation>
    </message>
    <message>
        <source>Agent: %1</source>
        <translation>Агент: %1</translation>
    </message>
    <message>
        <source>Session: %1</source>
        <translation>Сеанс: %1</translation>
    </message>
    <message>
        <source>In question: %1 — %2</source>
        <translation>Требует решения: %1 — %2</translation>
    </message>
    <message>
        <source>The judge: %1</source>
        <translation>Рецензент: %1</translation>
    </message>
    <message>
        <source>Allow once.</source>
        <translation>Разрешить один раз.</translation>
    </message>
    <message>
        <source>Allow exactly this command for the session.</source>
        <translation>Разрешить именно эту команду на время сеанса.</translation>
    </message>
    <message>
        <source>Allow “%1” for the session.</source>
        <translation>Разрешить «%1» на время сеанса.</translation>
    </message>
    <message numerus="yes">
        <source>No answer within %n second(s) is a refusal.</source>
        <translation>
            <numerusform>Без ответа запрос будет отклонён через %n секунду.</numerusform>
            <numerusform>Без ответа запрос будет отклонён через %n секунды.</numerusform>
            <numerusform>Без ответа запрос будет отклонён через %n секунд.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a letter and press Enter:</source>
        <translation>Введите латинскую букву и нажмите Enter:</translation>
    </message>
    <message>
        <source>Rule for %1: %2</source>
        <translation>Правило для %1: %2</translation>
    </message>
    <message>
        <source>Press Enter to keep it, type another rule, or type “-” to go back:</source>
        <translation>Нажмите Enter, чтобы оставить его, введите другое правило или «-», чтобы вернуться:</translation>
    </message>
    <message>
        <source>The workspace changed and lost your trust, so its own rules are withheld. See “cordon trust diff”.</source>
        <translation>Рабочая область изменилась и утратила ваше доверие, поэтому её правила не действуют. См. «cordon trust diff».</translation>
    </message>
    <message>
        <source>The run ended while it waited for approval.</source>
        <translation>Запуск завершился, пока ожидал подтверждения.</translation>
    </message>
    <message>
        <source>project %1</source>
        <translation>проект %1</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>Осталось секунд</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Агент</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Рабочая область</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Предмет</translation>
    </message>
    <message>
        <source>No approver is listening, so nothing is queued.</source>
        <translation>Программа подтверждения не запущена, поэтому очередь пуста.</translation>
    </message>
    <message>
        <source>Nothing is waiting.</source>
        <translation>Запросов нет.</translation>
    </message>
    <message>
        <source>Revoked “%1” for the project %2.</source>
        <translation>Разрешение «%1» для проекта %2 отозвано.</translation>
    </message>
    <message>
        <source>Choose one of “watch”, “list”, “grants” and “revoke ID”.</source>
        <translation>Выберите одно из действий: «watch», «list», «grants» или «revoke ID».</translation>
    </message>
    <message>
        <source>Answer or list the waiting questions; list and revoke grants.</source>
        <translation>Отвечать на ожидающие вопросы или выводить их список; просматривать и отзывать разрешения.</translation>
    </message>
    <message>
        <source>That answer also settled another waiting request.</source>
        <translation>Этот ответ распространился и на другой ожидающий запрос.</translation>
    </message>
    <message>
        <source>An answer is an object with a request’s number as “id” and a word as “answer”.</source>
        <translation>Ответ — это объект с номером запроса в «id» и словом в «answer».</translation>
    </message>
    <message>
        <source>“note” must be text.</source>
        <translation>«note» должно быть текстом.</translation>
    </message>
    <message>
        <source>No request with the id %1 is waiting.</source>
        <translation>Ожидающего запроса с id %1 нет.</translation>
    </message>
    <message>
        <source>Request %1 does not offer “%2”, so it was refused.</source>
        <translation>Запрос %1 не допускает ответа «%2», поэтому он отклонён.</translation>
    </message>
    <message>
        <source>Cannot read the answers: %1</source>
        <translation>Не удалось прочитать ответы: %1</translation>
    </message>
    <message>
        <source>A line can have at most %1 bytes.</source>
        <translation>Длина строки в байтах не может превышать %1.</translation>
    </message>
    <message>
        <source>Standard input, line %1: %2</source>
        <translation>Стандартный ввод, строка %1: %2</translation>
    </message>
    <message>
        <source>This question does not take the answer “%1”.</source>
        <translation>Этот вопрос не допускает ответа «%1».</translation>
    </message>
    <message>
        <source>The answer to this question holds only for what it asks about.</source>
        <translation>Ответ на этот вопрос действует только для того, о чём он задан.</translation>
    </message>
    <message>
        <source>A rule must have the same form as “%1”.</source>
        <translation>Правило должно иметь тот же вид, что и «%1».</translation>
    </message>
    <message>
        <source>This rule would store a secret from the command. Put * in its place.</source>
        <translation>Это правило сохранило бы секрет из команды. Поставьте на его место *.</translation>
    </message>
    <message>
        <source>Never allow a connection to “%1”.</source>
        <translation>Никогда не разрешать подключение к «%1».</translation>
    </message>
    <message>
        <source>use of a credential</source>
        <translation>использование учётных данных</translation>
    </message>
    <message>
        <source>May this command act as you?</source>
        <translation>Разрешить этой команде действовать от вашего имени?</translation>
    </message>
    <message>
        <source>May this command act as you? %1</source>
        <translation>Разрешить этой команде действовать от вашего имени? %1</translation>
    </message>
    <message>
        <source>Act</source>
        <translation>Действие</translation>
    </message>
    <message>
        <source>Allow once</source>
        <translation>Разрешить один раз</translation>
    </message>
    <message numerus="yes">
        <source>Waiting up to %n second(s) for approval to use your credential, in Cordon’s window or “cordon approvals watch”.</source>
        <translation>
            <numerusform>Ожидание разрешения на использование ваших учётных данных до %n секунды: в окне Cordon или в «cordon approvals watch».</numerusform>
            <numerusform>Ожидание разрешения на использование ваших учётных данных до %n секунд: в окне Cordon или в «cordon approvals watch».</numerusform>
            <numerusform>Ожидание разрешения на использование ваших учётных данных до %n секунд: в окне Cordon или в «cordon approvals watch».</numerusform>
        </translation>
    </message>
    <message>
        <source>This file has no list of grants.</source>
        <translation>В этом файле нет списка разрешений.</translation>
    </message>
    <message>
        <source>“%1” was approved for this project.</source>
        <translation>«%1» разрешено для этого проекта.</translation>
    </message>
    <message>
        <source>Never allow “%1”, whatever arguments follow.</source>
        <translation>Никогда не разрешать «%1», с любыми дальнейшими аргументами.</translation>
    </message>
    <message>
        <source>Allow a connection to this host?</source>
        <translation>Разрешить подключение к этому узлу?</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Узел</translation>
    </message>
    <message>
        <source>Run this command outside the sandbox?</source>
        <translation>Выполнить эту команду вне песочницы?</translation>
    </message>
    <message>
        <source>DANGER: run this command OUTSIDE THE SANDBOX?</source>
        <translation>ОПАСНО: выполнить эту команду ВНЕ ПЕСОЧНИЦЫ?</translation>
    </message>
    <message>
        <source>Run outside the sandbox</source>
        <translation>Выполнить вне песочницы</translation>
    </message>
    <message>
        <source>change to a path</source>
        <translation>изменение пути</translation>
    </message>
    <message>
        <source>Allow a change to this path?</source>
        <translation>Разрешить изменение по этому пути?</translation>
    </message>
    <message>
        <source>Allow a change to %1?</source>
        <translation>Разрешить изменение %1?</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Путь</translation>
    </message>
    <message numerus="yes">
        <source>Waiting up to %n second(s) for approval to change %1, in Cordon’s window or “cordon approvals watch”.</source>
        <translation>
            <numerusform>Изменение %1 ждёт подтверждения в окне Cordon или в «cordon approvals watch» не дольше %n секунды.</numerusform>
            <numerusform>Изменение %1 ждёт подтверждения в окне Cordon или в «cordon approvals watch» не дольше %n секунд.</numerusform>
            <numerusform>Изменение %1 ждёт подтверждения в окне Cordon или в «cordon approvals watch» не дольше %n секунд.</numerusform>
        </translation>
    </message>
    <message>
        <source>The user refused the change to %1.</source>
        <translation>Пользователь отклонил изменение %1.</translation>
    </message>
    <message>
        <source>reading a path</source>
        <translation>чтение пути</translation>
    </message>
    <message>
        <source>Allow reading this path?</source>
        <translation>Разрешить чтение этого пути?</translation>
    </message>
    <message>
        <source>Allow reading %1?</source>
        <translation>Разрешить чтение %1?</translation>
    </message>
    <message numerus="yes">
        <source>Waiting up to %n second(s) for approval to read %1, in Cordon’s window or “cordon approvals watch”.</source>
        <translation>
            <numerusform>Ожидание разрешения на чтение %1 в окне Cordon или в «cordon approvals watch»: до %n секунды.</numerusform>
            <numerusform>Ожидание разрешения на чтение %1 в окне Cordon или в «cordon approvals watch»: до %n секунд.</numerusform>
            <numerusform>Ожидание разрешения на чтение %1 в окне Cordon или в «cordon approvals watch»: до %n секунд.</numerusform>
        </translation>
    </message>
    <message>
        <source>The user refused to let %1 be read.</source>
        <translation>Пользователь отклонил чтение %1.</translation>
    </message>
    <message>
        <source>local port or socket</source>
        <translation>локальный порт или сокет</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Адрес</translation>
    </message>
    <message numerus="yes">
        <source>A question about %1 is open for %n second(s), in Cordon’s window or “cordon approvals watch”.</source>
        <translation>
            <numerusform>Вопрос о %1 открыт ещё %n секунду в окне Cordon или в «cordon approvals watch».</numerusform>
            <numerusform>Вопрос о %1 открыт ещё %n секунды в окне Cordon или в «cordon approvals watch».</numerusform>
            <numerusform>Вопрос о %1 открыт ещё %n секунд в окне Cordon или в «cordon approvals watch».</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot list the waiting questions: %1</source>
        <translation>Не удалось получить список ожидающих вопросов: %1</translation>
    </message>
    <message>
        <source>the approver does not reply</source>
        <translation>программа подтверждения не отвечает</translation>
    </message>
    <message>
        <source>the approver has ended, or is another version of Cordon</source>
        <translation>программа подтверждения завершилась или относится к другой версии Cordon</translation>
    </message>
    <message>
        <source>You can edit the rule next.</source>
        <translation>Далее правило можно будет изменить.</translation>
    </message>
    <message>
        <source>Words after the letter are a note for the agent.</source>
        <translation>Слова после буквы станут примечанием для агента.</translation>
    </message>
    <message>
        <source>Deny.</source>
        <translation>Отклонить.</translation>
    </message>
    <message>
        <source>Allow exactly this command, in this folder, from now on.</source>
        <translation>Впредь разрешать именно эту команду в этой папке.</translation>
    </message>
    <message>
        <source>Allow “%1” for the project %2.</source>
        <translation>Разрешить «%1» для проекта %2.</translation>
    </message>
    <message>
        <source>Always allow “%1”.</source>
        <translation>Всегда разрешать «%1».</translation>
    </message>
    <message>
        <source>They deny “%1” from now on.</source>
        <translation>Впредь «%1» запрещено.</translation>
    </message>
    <message>
        <source>Their note: %1</source>
        <translation>Примечание пользователя: %1</translation>
    </message>
    <message>
        <source>Allow this command to connect to port %1 of your machine?</source>
        <translation>Разрешить этой команде подключиться к порту %1 вашего компьютера?</translation>
    </message>
    <message>
        <source>Allow this command to connect to “%2” on port %1 of your machine?</source>
        <translation>Разрешить этой команде подключиться к «%2» на порту %1 вашего компьютера?</translation>
    </message>
    <message>
        <source>It can do all that this server allows, and that cannot be undone.</source>
        <translation>Она сможет делать всё, что позволяет этот сервер, и отменить это будет нельзя.</translation>
    </message>
    <message>
        <source>May your browser reach this command&apos;s server on port %1?</source>
        <translation>Открыть вашему браузеру доступ к серверу этой команды на порту %1?</translation>
    </message>
    <message>
        <source>Any program on this machine could then reach it. The command does not wait for this answer.</source>
        <translation>К нему сможет обратиться любая программа на этом компьютере. Команда не ждёт этого ответа.</translation>
    </message>
    <message>
        <source>Allow this command to use the container daemon at %1?</source>
        <translation>Разрешить этой команде использовать демон контейнеров %1?</translation>
    </message>
    <message>
        <source>That gives it the whole machine, with all your files and credentials. Nothing that it does there can be undone.</source>
        <translation>Это даст ей весь компьютер со всеми вашими файлами и учётными данными. Ничего из сделанного там отменить нельзя.</translation>
    </message>
    <message>
        <source>%1 An answer cannot keep that. If you mean it, run: %2</source>
        <translation>%1 Ответом такое сохранить нельзя. Если вы этого хотите, выполните: %2</translation>
    </message>
    <message>
        <source>It could read and change all your files, use your credentials and reach any host, and none of that can be undone.</source>
        <translation>Она сможет читать и менять все ваши файлы, использовать ваши учётные данные и обращаться к любому хосту, и ничего из этого нельзя отменить.</translation>
    </message>
    <message>
        <source>Whatever the command can read could be sent to %1, which cannot be undone.</source>
        <translation>Всё, что команда может прочитать, может уйти на %1, и отменить это нельзя.</translation>
    </message>
    <message>
        <source>To approve it, open Cordon’s window or run “cordon approvals watch” and try again. To allow it for good, a person can run: %1</source>
        <translation>Чтобы подтвердить, откройте окно Cordon или запустите «cordon approvals watch» и повторите. Чтобы разрешить навсегда, человек может выполнить: %1</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Правило</translation>
    </message>
    <message>
        <source>denied: %1</source>
        <translation>запрет: %1</translation>
    </message>
    <message>
        <source>That holds for the rest of this session.</source>
        <translation>Это действует до конца сеанса.</translation>
    </message>
    <message>
        <source>That holds for this project from now on.</source>
        <translation>Это впредь действует для этого проекта.</translation>
    </message>
    <message>
        <source>Left to the agent’s own prompt, where the user may have refused it. %1</source>
        <translation>Решение оставлено запросу самого агента, где пользователь мог отказать. %1</translation>
    </message>
</context>
<context>
    <name>Audit</name>
    <message>
        <source>--%1 cannot be “%2”. Choose from: %3.</source>
        <translation>--%1 не может иметь значение «%2». Допустимые значения: %3.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n damaged line(s). See “cordon audit verify”.</source>
        <translation>
            <numerusform>Пропущена %n повреждённая строка. См. «cordon audit verify».</numerusform>
            <numerusform>Пропущены %n повреждённые строки. См. «cordon audit verify».</numerusform>
            <numerusform>Пропущено %n повреждённых строк. См. «cordon audit verify».</numerusform>
        </translation>
    </message>
    <message>
        <source>--limit needs a whole number, not “%1”.</source>
        <translation>Для --limit нужно целое число, а не «%1».</translation>
    </message>
    <message>
        <source>No record matches.</source>
        <translation>Подходящих записей нет.</translation>
    </message>
    <message>
        <source>Choose either --json or --format csv.</source>
        <translation>Выберите либо --json, либо --format csv.</translation>
    </message>
    <message numerus="yes">
        <source>The chain of %n record(s) is intact.</source>
        <translation>
            <numerusform>Цепочка из %n записи не нарушена.</numerusform>
            <numerusform>Цепочка из %n записей не нарушена.</numerusform>
            <numerusform>Цепочка из %n записей не нарушена.</numerusform>
        </translation>
    </message>
    <message>
        <source>The audit log does not verify.</source>
        <translation>Журнал аудита не прошёл проверку.</translation>
    </message>
    <message>
        <source>“cordon audit %1” does not take --%2.</source>
        <translation>«cordon audit %1» не принимает --%2.</translation>
    </message>
    <message>
        <source>Only this workspace.</source>
        <translation>Только эта рабочая область.</translation>
    </message>
    <message>
        <source>Only allow or deny.</source>
        <translation>Только allow или deny.</translation>
    </message>
    <message>
        <source>Only refusals and violations.</source>
        <translation>Только отказы и нарушения.</translation>
    </message>
    <message>
        <source>Only the records of this run.</source>
        <translation>Только записи этого запуска.</translation>
    </message>
    <message>
        <source>Up to this date, time or age.</source>
        <translation>До этой даты, времени или давности.</translation>
    </message>
    <message>
        <source>Only records that contain this text, in either case.</source>
        <translation>Только записи с этим текстом, без учёта регистра.</translation>
    </message>
    <message>
        <source>Export as jsonl, the default, or csv.</source>
        <translation>Экспортировать в jsonl (по умолчанию) или csv.</translation>
    </message>
    <message>
        <source>Save the export in this file.</source>
        <translation>Сохранить экспорт в этот файл.</translation>
    </message>
    <message>
        <source>A newer version of Cordon wrote this file.</source>
        <translation>Этот файл записан более новой версией Cordon.</translation>
    </message>
    <message>
        <source>An export cannot be saved among the logs.</source>
        <translation>Экспорт нельзя сохранить в папку журналов.</translation>
    </message>
    <message>
        <source>Cannot save the export: %1</source>
        <translation>Не удалось сохранить экспорт: %1</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>Экспорт отменён.</translation>
    </message>
    <message>
        <source>Cannot write to the audit log: %1</source>
        <translation>Не удалось записать в журнал аудита: %1</translation>
    </message>
    <message>
        <source>The audit log is not a regular file.</source>
        <translation>Журнал аудита не является обычным файлом.</translation>
    </message>
    <message>
        <source>The record is larger than the limit of %1 MiB.</source>
        <translation>Размер записи превышает предел в %1 МиБ.</translation>
    </message>
    <message>
        <source>Cannot read the audit log: %1</source>
        <translation>Не удалось прочитать журнал аудита: %1</translation>
    </message>
    <message>
        <source>The log became shorter while it was read.</source>
        <translation>Во время чтения журнал стал короче.</translation>
    </message>
    <message>
        <source>The log ends too early: this line was edited, or later ones were removed.</source>
        <translation>Журнал кончается слишком рано: эта строка изменена или следующие удалены.</translation>
    </message>
    <message>
        <source>The last record that Cordon wrote was edited or replaced.</source>
        <translation>Последняя запись, сделанная Cordon, изменена или заменена.</translation>
    </message>
    <message>
        <source>Nothing records where this log ended, so its end cannot be checked.</source>
        <translation>Нет сведений о том, где заканчивался этот журнал, поэтому проверить его конец нельзя.</translation>
    </message>
    <message>
        <source>This record has a version that this Cordon cannot check.</source>
        <translation>Эта версия Cordon не может проверить запись такой версии.</translation>
    </message>
    <message>
        <source>This is not the log&apos;s first record: lines were removed, moved or edited.</source>
        <translation>Это не первая запись журнала: строки были удалены, перемещены или изменены.</translation>
    </message>
    <message>
        <source>Line %1 does not follow from this one: one of them was edited, or lines were removed, added or reordered here.</source>
        <translation>Строка %1 не следует из этой: одна из них изменена либо здесь удалены, добавлены или переставлены строки.</translation>
    </message>
    <message>
        <source>This line was cut short while it was written.</source>
        <translation>Эта строка оборвалась при записи.</translation>
    </message>
    <message>
        <source>This line is not a record, or the one before it was changed.</source>
        <translation>Эта строка не является записью, либо изменена предыдущая.</translation>
    </message>
    <message>
        <source>The check was cancelled.</source>
        <translation>Проверка отменена.</translation>
    </message>
    <message>
        <source>This log was removed. If you removed it yourself, remove %1 too.</source>
        <translation>Этот журнал удалён. Если вы удалили его сами, удалите также %1.</translation>
    </message>
    <message>
        <source>There is no log of session “%1”.</source>
        <translation>Журнала сеанса «%1» нет.</translation>
    </message>
    <message>
        <source>Only these events: %1. May be repeated.</source>
        <translation>Только эти события: %1. Можно повторять.</translation>
    </message>
    <message>
        <source>Say how old with --before.</source>
        <translation>Укажите давность в --before.</translation>
    </message>
    <message>
        <source>Only a person can prune the audit log. Run this in your own terminal.</source>
        <translation>Сократить журнал аудита может только человек. Выполните это в своём терминале.</translation>
    </message>
    <message numerus="yes">
        <source>This would remove the logs of %n session(s).</source>
        <translation>
            <numerusform>Будут удалены журналы %n сеанса.</numerusform>
            <numerusform>Будут удалены журналы %n сеансов.</numerusform>
            <numerusform>Будут удалены журналы %n сеансов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed the logs of %n session(s).</source>
        <translation>
            <numerusform>Удалены журналы %n сеанса.</numerusform>
            <numerusform>Удалены журналы %n сеансов.</numerusform>
            <numerusform>Удалены журналы %n сеансов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose one of list, verify, export and prune.</source>
        <translation>Выберите list, verify, export или prune.</translation>
    </message>
    <message>
        <source>List, verify, export or prune the record of decisions.</source>
        <translation>Показать, проверить, экспортировать или сократить журнал решений.</translation>
    </message>
    <message>
        <source>Only the newest N rows.</source>
        <translation>Только N последних строк.</translation>
    </message>
    <message>
        <source>Prune the sessions that have rested since this date or age.</source>
        <translation>Удалить сеансы, неактивные с этой даты или за этот срок.</translation>
    </message>
    <message>
        <source>Only say what pruning would remove.</source>
        <translation>Только показать, что будет удалено.</translation>
    </message>
    <message>
        <source>“%1” is not a time. Write it like today, 2026-01-31, 2026-01-31T14:00, 30m, 12h or 7d.</source>
        <translation>«%1» — не время. Пишите так: today, 2026-01-31, 2026-01-31T14:00, 30m, 12h или 7d.</translation>
    </message>
    <message>
        <source>Only this session. The start of its ID will do.</source>
        <translation>Только этот сеанс. Достаточно начала его ID.</translation>
    </message>
    <message>
        <source>Only what this agent did.</source>
        <translation>Только действия этого агента.</translation>
    </message>
    <message>
        <source>Only commands that ran with no sandbox.</source>
        <translation>Только команды, выполненные без песочницы.</translation>
    </message>
    <message>
        <source>From this date, time or age, such as today, 2026-01-31 or 12h.</source>
        <translation>Начиная с этой даты, времени или давности, например today, 2026-01-31 или 12h.</translation>
    </message>
    <message>
        <source>This session became active again, so its log stays.</source>
        <translation>Сеанс снова активен, поэтому его журнал оставлен.</translation>
    </message>
    <message>
        <source>Cannot remove the log: %1</source>
        <translation>Не удалось удалить журнал: %1</translation>
    </message>
    <message>
        <source>This log does not verify, so it stays.</source>
        <translation>Этот журнал не проходит проверку, поэтому он оставлен.</translation>
    </message>
</context>
<context>
    <name>Backend</name>
    <message>
        <source>The sandbox could not start, so the command did not run (%1).</source>
        <translation>Песочница не запустилась, поэтому команда не выполнена (%1).</translation>
    </message>
    <message>
        <source>%1 “cordon doctor” names the cause and its fix.</source>
        <translation>%1 Причину и способ исправления покажет «cordon doctor».</translation>
    </message>
    <message>
        <source>Cannot prepare the sandbox: %1</source>
        <translation>Не удалось подготовить песочницу: %1</translation>
    </message>
    <message>
        <source>Cannot start bubblewrap: %1</source>
        <translation>Не удалось запустить bubblewrap: %1</translation>
    </message>
    <message>
        <source>The command was stopped: %1 was replaced from outside, and could not be protected again.</source>
        <translation>Команда остановлена: путь %1 заменён извне, и снова защитить его не удалось.</translation>
    </message>
    <message>
        <source>The sandbox could not be set up (%1): %2</source>
        <translation>Не удалось настроить песочницу (%1): %2</translation>
    </message>
    <message>
        <source>The sandbox&apos;s own processes were killed, so the command was stopped.</source>
        <translation>Собственные процессы песочницы были принудительно завершены, поэтому команда остановлена.</translation>
    </message>
    <message>
        <source>sandbox.bwrapPath does not name a program.</source>
        <translation>sandbox.bwrapPath не указывает на программу.</translation>
    </message>
    <message>
        <source>sandbox.bwrapPath names a place that commands can write.</source>
        <translation>sandbox.bwrapPath указывает на место, доступное командам для записи.</translation>
    </message>
    <message>
        <source>bubblewrap is not installed. Install the package “bubblewrap”.</source>
        <translation>bubblewrap не установлен. Установите пакет «bubblewrap».</translation>
    </message>
    <message>
        <source>This part of Cordon is missing. Build or install Cordon again.</source>
        <translation>Эта часть Cordon отсутствует. Соберите или установите Cordon заново.</translation>
    </message>
    <message>
        <source>This version of macOS has no sandbox-exec.</source>
        <translation>В этой версии macOS нет sandbox-exec.</translation>
    </message>
    <message>
        <source>Cordon has no sandbox for this operating system.</source>
        <translation>У Cordon нет песочницы для этой операционной системы.</translation>
    </message>
    <message>
        <source>The command was ended, because its session had more than %1 processes and threads. The setting is sandbox.limits.processes.</source>
        <translation>Команда завершена, потому что число процессов и потоков в её сеансе превысило %1. Это задаёт настройка sandbox.limits.processes.</translation>
    </message>
    <message>
        <source>Memory ran out, and the kernel ended the command.</source>
        <translation>Закончилась память, и ядро завершило команду.</translation>
    </message>
    <message>
        <source>Memory ran out while the command ran, and the kernel ended a process, which may have been one of the command&apos;s.</source>
        <translation>Во время выполнения команды закончилась память, и ядро завершило процесс, возможно принадлежавший этой команде.</translation>
    </message>
    <message>
        <source>Commands cannot be undone here, and a new protected file is only reported. %1</source>
        <translation>Здесь команды нельзя отменить, а о новом защищённом файле только сообщается. %1</translation>
    </message>
    <message>
        <source>Only the Linux sandbox has a write gate.</source>
        <translation>Контроль записи есть только в песочнице Linux.</translation>
    </message>
    <message>
        <source>That needs the write gate.</source>
        <translation>Для этого нужен контроль записи.</translation>
    </message>
    <message>
        <source>This command does not share the session&apos;s localhost and processes. %1</source>
        <translation>У этой команды нет общих с сеансом localhost и процессов. %1</translation>
    </message>
    <message>
        <source>The host&apos;s package caches do not show in the sandbox. %1</source>
        <translation>Кэши пакетов хоста не видны в песочнице. %1</translation>
    </message>
    <message>
        <source>The write gate needs Landlock, on Linux 5.19 or newer.</source>
        <translation>Для контроля записи нужен Landlock в Linux 5.19 или новее.</translation>
    </message>
    <message>
        <source>The write gate needs seccomp notification, which cannot be used here.</source>
        <translation>Для контроля записи нужны уведомления seccomp, а здесь они недоступны.</translation>
    </message>
    <message>
        <source>The write gate cannot look into the sandbox of a setuid bubblewrap.</source>
        <translation>Контроль записи не может заглянуть в песочницу bubblewrap с setuid.</translation>
    </message>
    <message>
        <source>Earlier commands are still running under another version of Cordon, or in another container. See “cordon ps”.</source>
        <translation>Прежние команды ещё выполняются под другой версией Cordon или в другом контейнере. См. «cordon ps».</translation>
    </message>
    <message>
        <source>The process that holds the shared namespaces does not answer.</source>
        <translation>Процесс, удерживающий общие пространства имён, не отвечает.</translation>
    </message>
</context>
<context>
    <name>CacheCommand</name>
    <message>
        <source>HOME layer</source>
        <translation>слой HOME</translation>
    </message>
    <message>
        <source>temporary folder</source>
        <translation>временная папка</translation>
    </message>
    <message>
        <source>leftover</source>
        <translation>остаток</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>используется</translation>
    </message>
    <message>
        <source>to be pruned</source>
        <translation>будет удалено</translation>
    </message>
    <message>
        <source>The cache is empty.</source>
        <translation>Кэш пуст.</translation>
    </message>
    <message>
        <source>Removed:</source>
        <translation>Удалено:</translation>
    </message>
    <message>
        <source>There is nothing to remove.</source>
        <translation>Удалять нечего.</translation>
    </message>
    <message>
        <source>--all and --workspace go with reset only.</source>
        <translation>--all и --workspace применимы только к reset.</translation>
    </message>
    <message>
        <source>This folder is no workspace. Give --workspace or --all.</source>
        <translation>Эта папка — не рабочая область. Укажите --workspace или --all.</translation>
    </message>
    <message>
        <source>List, prune or reset what sandboxes keep in HOME and $TMPDIR.</source>
        <translation>Показать, почистить или сбросить то, что песочницы хранят в HOME и $TMPDIR.</translation>
    </message>
    <message>
        <source>Reset every workspace&apos;s layer, and every temporary folder.</source>
        <translation>Сбросить слои всех рабочих областей и все временные папки.</translation>
    </message>
</context>
<context>
    <name>Changes</name>
    <message>
        <source>%1 cannot be undone. %2</source>
        <translation>Изменение %1 нельзя отменить. %2</translation>
    </message>
    <message>
        <source>already undone</source>
        <translation>уже отменён</translation>
    </message>
    <message>
        <source>still running</source>
        <translation>ещё выполняется</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>прерван</translation>
    </message>
    <message numerus="yes">
        <source>%n earlier run(s), and:</source>
        <translation>
            <numerusform>%n более ранний запуск, а также:</numerusform>
            <numerusform>%n более ранних запуска, а также:</numerusform>
            <numerusform>%n более ранних запусков, а также:</numerusform>
        </translation>
    </message>
    <message>
        <source>Name one run, one session, or one run after --since.</source>
        <translation>Укажите один запуск, один сеанс или один запуск после --since.</translation>
    </message>
    <message>
        <source>All the runs and edits of this session.</source>
        <translation>Все запуски и правки этого сеанса.</translation>
    </message>
    <message>
        <source>This run, and the later ones of its session.</source>
        <translation>Этот запуск и более поздние запуски его сеанса.</translation>
    </message>
    <message>
        <source>There are no changes to show.</source>
        <translation>Изменений нет.</translation>
    </message>
    <message>
        <source>Show which files a run or a session changed.</source>
        <translation>Показать, какие файлы изменил запуск или сеанс.</translation>
    </message>
    <message>
        <source>Show the changed lines too.</source>
        <translation>Показать и изменённые строки.</translation>
    </message>
    <message>
        <source>The agent that will read it. Secrets are then masked.</source>
        <translation>Агент, который это прочитает. Секреты тогда маскируются.</translation>
    </message>
    <message>
        <source>%1 It is left as it is.</source>
        <translation>%1 Оставлено как есть.</translation>
    </message>
    <message>
        <source>This is what would change. Nothing has.</source>
        <translation>Вот что изменилось бы. Пока ничего не изменено.</translation>
    </message>
    <message>
        <source>A path cannot be empty.</source>
        <translation>Путь не может быть пустым.</translation>
    </message>
    <message>
        <source>Expected “forget PATH”, with no option but --json.</source>
        <translation>Ожидалось «forget PATH» без параметров, кроме --json.</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n saved copy(s).</source>
        <translation>
            <numerusform>Удалена %n сохранённая копия.</numerusform>
            <numerusform>Удалены %n сохранённые копии.</numerusform>
            <numerusform>Удалено %n сохранённых копий.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undone. “cordon redo” takes this back.</source>
        <translation>Отменено. «cordon redo» вернёт всё обратно.</translation>
    </message>
    <message>
        <source>The undo is taken back.</source>
        <translation>Отменённое возвращено.</translation>
    </message>
    <message>
        <source>Show what would change, and change nothing.</source>
        <translation>Показать, что изменилось бы, ничего не меняя.</translation>
    </message>
    <message>
        <source>Go on where somebody else has written since. Their version is saved.</source>
        <translation>Продолжить, даже если позже писал кто-то другой. Его версия сохраняется.</translation>
    </message>
    <message>
        <source>Put back only this file or folder. It may be repeated.</source>
        <translation>Восстановить только этот файл или папку. Можно указать несколько раз.</translation>
    </message>
    <message>
        <source>Put back the files that a run or a session changed.</source>
        <translation>Восстановить файлы, которые изменил запуск или сеанс.</translation>
    </message>
    <message>
        <source>Take back the latest undo.</source>
        <translation>Вернуть последнее отменённое.</translation>
    </message>
    <message>
        <source>The disk is full, so Cordon gave up its oldest saved copies. Those runs can no longer be undone.</source>
        <translation>Диск заполнен, поэтому Cordon удалил самые старые копии. Эти запуски больше нельзя отменить.</translation>
    </message>
    <message>
        <source>Cannot keep a copy for undoing: %1</source>
        <translation>Не удалось сохранить копию для отмены: %1</translation>
    </message>
    <message>
        <source>This command deleted or overwrote work that git does not hold: %1. If that was not intended, tell the user that “cordon undo %2” brings it back.</source>
        <translation>Эта команда удалила или перезаписала работу, которой нет в git: %1. Если это вышло случайно, сообщите пользователю, что «cordon undo %2» её вернёт.</translation>
    </message>
    <message>
        <source>moved here from %1</source>
        <translation>перемещено сюда из %1</translation>
    </message>
    <message>
        <source>moved to %1</source>
        <translation>перемещено в %1</translation>
    </message>
    <message>
        <source>The content cannot be read, or has changed meanwhile.</source>
        <translation>Содержимое не удаётся прочитать, или оно уже изменилось.</translation>
    </message>
    <message>
        <source>A newer version of Cordon stored the changes of run %1.</source>
        <translation>Изменения запуска %1 сохранила более новая версия Cordon.</translation>
    </message>
    <message>
        <source>The stored changes of run %1 are damaged.</source>
        <translation>Сохранённые изменения запуска %1 повреждены.</translation>
    </message>
    <message>
        <source>The disk has no room for a copy.</source>
        <translation>На диске нет места для копии.</translation>
    </message>
    <message>
        <source>A copy would not fit into the %1 GiB that undo.maxGigabytes allows.</source>
        <translation>Копия не поместится в %1 ГиБ, которые разрешает undo.maxGigabytes.</translation>
    </message>
    <message>
        <source>Some changes of run %1 could not be saved.</source>
        <translation>Некоторые изменения запуска %1 не удалось сохранить.</translation>
    </message>
    <message numerus="yes">
        <source>The disk is full, so %n deleted file(s) were not kept, and undo cannot bring them back. The first is %1.</source>
        <translation>
            <numerusform>Диск заполнен, поэтому %n удалённый файл не сохранён, и отмена не поможет. Первый — %1.</numerusform>
            <numerusform>Диск заполнен, поэтому %n удалённых файла не сохранены, и отмена не поможет. Первый — %1.</numerusform>
            <numerusform>Диск заполнен, поэтому %n удалённых файлов не сохранены, и отмена не поможет. Первый — %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) could not be saved, and cannot be undone. The first is to %1.</source>
        <translation>
            <numerusform>Не удалось сохранить %n изменение, и отмена невозможна. Первое из них — в %1.</numerusform>
            <numerusform>Не удалось сохранить %n изменения, и отмена невозможна. Первое из них — в %1.</numerusform>
            <numerusform>Не удалось сохранить %n изменений, и отмена невозможна. Первое из них — в %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No copy of its old content was kept.</source>
        <translation>Копия прежнего содержимого не сохранена.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) cannot be put back, because no copy was kept.</source>
        <translation>
            <numerusform>%n файл нельзя восстановить: копия не сохранена.</numerusform>
            <numerusform>%n файла нельзя восстановить: копия не сохранена.</numerusform>
            <numerusform>%n файлов нельзя восстановить: копия не сохранена.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is a build folder, which undo leaves as it is. It had %n change(s).</source>
        <translation>
            <numerusform>%1 — папка сборки, отмена её не трогает. В ней %n изменение.</numerusform>
            <numerusform>%1 — папка сборки, отмена её не трогает. В ней %n изменения.</numerusform>
            <numerusform>%1 — папка сборки, отмена её не трогает. В ней %n изменений.</numerusform>
        </translation>
    </message>
    <message>
        <source>The store no longer holds the oldest changes of this session.</source>
        <translation>В хранилище больше нет самых старых изменений этого сеанса.</translation>
    </message>
    <message>
        <source>These changes cannot be read, and may hold another copy. Delete the folder to be sure.</source>
        <translation>Эти изменения не удаётся прочитать, и в них может быть ещё одна копия. Для надёжности удалите папку.</translation>
    </message>
    <message>
        <source>It would name an object that git has removed since, so git&apos;s own files cannot be put back.</source>
        <translation>Он указывал бы на объект, который git уже удалил, поэтому собственные файлы git восстановить нельзя.</translation>
    </message>
    <message numerus="yes">
        <source>Git&apos;s own files in %1: %n changed.</source>
        <translation>
            <numerusform>Собственные файлы git в %1: изменён %n.</numerusform>
            <numerusform>Собственные файлы git в %1: изменено %n.</numerusform>
            <numerusform>Собственные файлы git в %1: изменено %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Commit %1: %2</source>
        <translation>Коммит %1: %2</translation>
    </message>
    <message>
        <source>%1 is new, at %2.</source>
        <translation>%1: создание, значение %2.</translation>
    </message>
    <message>
        <source>%1 is deleted. It was at %2.</source>
        <translation>%1: удаление. Прежнее значение — %2.</translation>
    </message>
    <message>
        <source>%1 moves from %2 to %3.</source>
        <translation>%1: переход с %2 на %3.</translation>
    </message>
    <message>
        <source>Settings and hooks: %1</source>
        <translation>Настройки и хуки: %1</translation>
    </message>
    <message>
        <source>No changes are stored for run “%1”. It changed no file, ran outside the sandbox, or is too old.</source>
        <translation>Для запуска «%1» нет сохранённых изменений. Он не менял файлов, выполнялся вне песочницы или слишком стар.</translation>
    </message>
    <message>
        <source>It cannot be read.</source>
        <translation>Не удаётся прочитать.</translation>
    </message>
    <message>
        <source>It is new, in a folder that would be deleted.</source>
        <translation>Это новый объект в папке, которая была бы удалена.</translation>
    </message>
    <message>
        <source>This folder has been removed or replaced.</source>
        <translation>Эта папка удалена или заменена.</translation>
    </message>
    <message>
        <source>Cannot write this: %1</source>
        <translation>Не удалось записать: %1</translation>
    </message>
    <message>
        <source>There is no room to keep a copy of it.</source>
        <translation>Нет места, чтобы сохранить его копию.</translation>
    </message>
    <message>
        <source>Nothing is lost: “cordon redo” finishes the redo, and “cordon undo” takes it back.</source>
        <translation>Ничего не потеряно: «cordon redo» завершит возврат, а «cordon undo» отменит его.</translation>
    </message>
    <message>
        <source>Nothing is lost: “cordon undo” finishes the undo, and “cordon redo” takes it back.</source>
        <translation>Ничего не потеряно: «cordon undo» завершит отмену, а «cordon redo» вернёт всё обратно.</translation>
    </message>
    <message>
        <source>An earlier step was interrupted. %1</source>
        <translation>Предыдущий шаг был прерван. %1</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Отменять нечего.</translation>
    </message>
    <message>
        <source>%1 is itself an undo or a redo. “cordon redo” takes back the latest undo.</source>
        <translation>%1 — это сама отмена или возврат. «cordon redo» возвращает последнее отменённое.</translation>
    </message>
    <message>
        <source>Run %1 is undone already.</source>
        <translation>Запуск %1 уже отменён.</translation>
    </message>
    <message>
        <source>Nothing was changed, because some of it cannot be put back.</source>
        <translation>Ничего не изменено, потому что часть файлов нельзя восстановить.</translation>
    </message>
    <message>
        <source>Nothing was changed. With --force it goes on, and what finds no room is lost.</source>
        <translation>Ничего не изменено. С --force работа продолжится, а то, для чего нет места, будет потеряно.</translation>
    </message>
    <message>
        <source>Nothing was changed, because later work would be lost or something cannot be put back. With --force it goes on, and saves what it replaces.</source>
        <translation>Ничего не изменено: была бы потеряна более поздняя работа, или что-то нельзя восстановить. С --force работа продолжится, а заменяемое будет сохранено.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Ничего не изменено.</translation>
    </message>
    <message>
        <source>All was put back but for the files that somebody wrote meanwhile.</source>
        <translation>Восстановлено всё, кроме файлов, которые кто-то тем временем изменил.</translation>
    </message>
    <message>
        <source>There is no undo to take back.</source>
        <translation>Нет отмены, которую можно вернуть.</translation>
    </message>
    <message>
        <source>Another process has it open for writing. Stop that process first.</source>
        <translation>Другой процесс открыл его для записи. Сначала остановите этот процесс.</translation>
    </message>
    <message>
        <source>It holds later changes to a database.</source>
        <translation>Здесь более поздние изменения базы данных.</translation>
    </message>
    <message>
        <source>Its saved copy is damaged.</source>
        <translation>Сохранённая копия повреждена.</translation>
    </message>
    <message>
        <source>It has changed meanwhile.</source>
        <translation>За это время содержимое изменилось.</translation>
    </message>
    <message>
        <source>Commands on the host, and effects through the network, cannot be undone.</source>
        <translation>Команды на хосте и действия через сеть отменить нельзя.</translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>Allowed: it would run without a question.</source>
        <translation>Разрешено: команда будет выполнена без подтверждения.</translation>
    </message>
    <message>
        <source>Denied: no part of it would run.</source>
        <translation>Запрещено: ни одна часть команды не будет выполнена.</translation>
    </message>
    <message>
        <source>Undecided: the judge would be consulted, and you if it is unsure.</source>
        <translation>Не решено: вопрос будет задан рецензенту, а если он не уверен — вам.</translation>
    </message>
    <message>
        <source>Undecided: you would be asked.</source>
        <translation>Не решено: вопрос будет задан вам.</translation>
    </message>
    <message>
        <source>allow: %1</source>
        <translation>разрешить: %1</translation>
    </message>
    <message>
        <source>ask: %1</source>
        <translation>спросить: %1</translation>
    </message>
    <message>
        <source>deny: %1</source>
        <translation>запретить: %1</translation>
    </message>
    <message>
        <source>The rule is in %1.</source>
        <translation>Правило находится в %1.</translation>
    </message>
    <message>
        <source>Show what review would decide about a command, without running it.</source>
        <translation>Показать, что проверка решит о команде, не выполняя её.</translation>
    </message>
    <message>
        <source>The shell text to review.</source>
        <translation>Текст команды оболочки для проверки.</translation>
    </message>
    <message>
        <source>Review it with this variable set.</source>
        <translation>Проверить команду с этой переменной.</translation>
    </message>
    <message>
        <source>It would run on the host, with no sandbox.</source>
        <translation>Команда выполнилась бы на хосте, без песочницы.</translation>
    </message>
    <message>
        <source>The rule is in the starter group “%1”.</source>
        <translation>Правило входит в начальную группу «%1».</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Print JSON.</source>
        <translation>Вывести JSON.</translation>
    </message>
    <message>
        <source>Use this workspace instead of the current repository.</source>
        <translation>Использовать эту рабочую область вместо текущего репозитория.</translation>
    </message>
    <message>
        <source>Apply this settings file over the user&apos;s and the project&apos;s.</source>
        <translation>Применить этот файл настроек поверх настроек пользователя и проекта.</translation>
    </message>
    <message>
        <source>Cordon reviews, sandboxes and audits the shell commands of coding agents.</source>
        <translation>Cordon проверяет команды оболочки ИИ-агентов, выполняет их в песочнице и ведёт их аудит.</translation>
    </message>
    <message>
        <source>Open the control center.</source>
        <translation>Открыть центр управления.</translation>
    </message>
    <message>
        <source>Add --help to a command to see its options.</source>
        <translation>Добавьте к команде --help, чтобы увидеть её параметры.</translation>
    </message>
    <message>
        <source>There is no command “%1”. See “cordon --help”.</source>
        <translation>Команды «%1» нет. См. «cordon --help».</translation>
    </message>
    <message>
        <source>The doctor takes only options.</source>
        <translation>Команда doctor принимает только параметры.</translation>
    </message>
    <message>
        <source>Try the sandbox, and name each problem with its fix.</source>
        <translation>Испытать песочницу и назвать каждую проблему со способом исправления.</translation>
    </message>
    <message>
        <source>Name one of these: %1.</source>
        <translation>Укажите одно из значений: %1.</translation>
    </message>
    <message>
        <source>Print shell completion, the man page or the settings&apos; JSON Schema.</source>
        <translation>Вывести автодополнение для оболочки, страницу man или JSON Schema настроек.</translation>
    </message>
    <message>
        <source>Cannot write the output: %1</source>
        <translation>Не удалось записать вывод: %1</translation>
    </message>
    <message>
        <source>Cannot write the report: %1</source>
        <translation>Не удалось записать отчёт: %1</translation>
    </message>
    <message>
        <source>The report was not written, because its folder was replaced by a link.</source>
        <translation>Отчёт не записан, так как его папка заменена ссылкой.</translation>
    </message>
    <message>
        <source>Write the outcome and the violations to this file, as JSON.</source>
        <translation>Записать результат и нарушения в этот файл в формате JSON.</translation>
    </message>
    <message>
        <source>Review a command, and run it in the sandbox.</source>
        <translation>Проверить команду и выполнить её в песочнице.</translation>
    </message>
    <message>
        <source>Cannot start the control center: %1</source>
        <translation>Не удалось запустить центр управления: %1</translation>
    </message>
    <message>
        <source>See “cordon %1 --help”.</source>
        <translation>См. «cordon %1 --help».</translation>
    </message>
    <message>
        <source>The text for bash -c.</source>
        <translation>Текст для bash -c.</translation>
    </message>
    <message>
        <source>Make this folder part of the workspace. May be repeated.</source>
        <translation>Включить эту папку в рабочую область. Можно повторять.</translation>
    </message>
    <message>
        <source>Start the command in this folder.</source>
        <translation>Запустить команду в этой папке.</translation>
    </message>
    <message>
        <source>The session, whose first command pins its workspace.</source>
        <translation>Сеанс; его первая команда закрепляет за ним рабочую область.</translation>
    </message>
    <message>
        <source>The agent that asks. No question is then put on this terminal.</source>
        <translation>Агент, от которого исходит запрос. Вопросы в этом терминале тогда не задаются.</translation>
    </message>
    <message>
        <source>Set a variable, which is reviewed as an assignment. May be repeated.</source>
        <translation>Задать переменную; она проверяется как присваивание. Можно повторять.</translation>
    </message>
    <message>
        <source>Stop the command after this long.</source>
        <translation>Остановить команду по истечении этого времени.</translation>
    </message>
    <message>
        <source>Ask a person to let the command run outside the sandbox.</source>
        <translation>Запросить у человека разрешение выполнить команду вне песочницы.</translation>
    </message>
    <message>
        <source>Give one command: either -c TEXT, or -- PROGRAM ARG…</source>
        <translation>Укажите одну команду: либо -c TEXT, либо -- PROGRAM ARG…</translation>
    </message>
    <message>
        <source>--env takes NAME=VALUE, not “%1”.</source>
        <translation>--env принимает NAME=VALUE, а не «%1».</translation>
    </message>
    <message>
        <source>--timeout takes a number of seconds above 0, up to %1.</source>
        <translation>--timeout принимает число секунд больше 0 и не больше %1.</translation>
    </message>
    <message>
        <source>The current folder no longer exists, or its name is not UTF-8.</source>
        <translation>Текущей папки больше нет, или её имя не в UTF-8.</translation>
    </message>
    <message numerus="yes">
        <source>%n more finding(s): see “cordon audit list --event violation”.</source>
        <translation>
            <numerusform>Ещё %n замечание: см. «cordon audit list --event violation».</numerusform>
            <numerusform>Ещё %n замечания: см. «cordon audit list --event violation».</numerusform>
            <numerusform>Ещё %n замечаний: см. «cordon audit list --event violation».</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CommandsPage</name>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>Модель-рецензент</translation>
    </message>
    <message>
        <source>Judge&apos;s prompt</source>
        <translation>Промпт рецензента</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Проверка</translation>
    </message>
</context>
<context>
    <name>Config</name>
    <message>
        <source>There is no preset “%1”. The presets are: %2.</source>
        <translation>Пресета «%1» нет. Доступные пресеты: %2.</translation>
    </message>
    <message>
        <source>Other settings make it “%1” here. See “cordon config show”.</source>
        <translation>Из-за других настроек здесь действует «%1». См. «cordon config show».</translation>
    </message>
    <message>
        <source>Your preset is “%1”. %2</source>
        <translation>Ваш пресет — «%1». %2</translation>
    </message>
    <message>
        <source>Exclusions have no effect while sandbox.allowUnsandboxedCommands is false.</source>
        <translation>Исключения не действуют, пока sandbox.allowUnsandboxedCommands имеет значение false.</translation>
    </message>
    <message>
        <source>There is nothing to add to %1.</source>
        <translation>В %1 нечего добавить.</translation>
    </message>
    <message>
        <source>Changes to %1, which applies in every workspace:</source>
        <translation>Изменения в файле %1, который действует во всех рабочих областях:</translation>
    </message>
    <message>
        <source>Not carried over:</source>
        <translation>Не перенесено:</translation>
    </message>
    <message>
        <source>Imported. Your preset is “%1”.</source>
        <translation>Импорт выполнен. Ваш пресет — «%1».</translation>
    </message>
    <message>
        <source>Nothing was changed. To apply this without a question, add --yes.</source>
        <translation>Ничего не изменено. Чтобы применить без подтверждения, добавьте --yes.</translation>
    </message>
    <message>
        <source>Show the settings in force, or change yours.</source>
        <translation>Показать действующие настройки или изменить ваши.</translation>
    </message>
    <message>
        <source>default</source>
        <translation>по умолчанию</translation>
    </message>
    <message>
        <source>%1 (locked)</source>
        <translation>%1 (заблокировано)</translation>
    </message>
    <message>
        <source>Preset: %1</source>
        <translation>Пресет: %1</translation>
    </message>
    <message>
        <source>Warnings:</source>
        <translation>Предупреждения:</translation>
    </message>
    <message>
        <source>“%1” is among the commands that run outside the sandbox, in %2.</source>
        <translation>Шаблон «%1» входит в команды, выполняемые вне песочницы, в %2.</translation>
    </message>
    <message>
        <source>Your settings do not hold that. “cordon config show” names the file of each value.</source>
        <translation>В ваших настройках этого нет. «cordon config show» покажет файл каждого значения.</translation>
    </message>
    <message>
        <source>Other settings decide %1 here. See “cordon config show”.</source>
        <translation>Здесь %1 определяют другие настройки. См. «cordon config show».</translation>
    </message>
    <message>
        <source>Changed %1 in %2.</source>
        <translation>%1 изменён в %2.</translation>
    </message>
    <message>
        <source>%1 is like that already in %2.</source>
        <translation>%1 уже так задан в %2.</translation>
    </message>
    <message>
        <source>Expected “show”, “set KEY VALUE”, “add KEY VALUE”, “remove KEY [VALUE]”, “preset NAME”, “exclude PATTERN”, “starter” or “import FILE”. Quote a pattern that holds spaces.</source>
        <translation>Ожидалось «show», «set КЛЮЧ ЗНАЧЕНИЕ», «add КЛЮЧ ЗНАЧЕНИЕ», «remove КЛЮЧ [ЗНАЧЕНИЕ]», «preset ИМЯ», «exclude ШАБЛОН», «starter» или «import ФАЙЛ». Шаблон с пробелами заключите в кавычки.</translation>
    </message>
    <message>
        <source>Apply the changes without asking.</source>
        <translation>Применить изменения без подтверждения.</translation>
    </message>
    <message>
        <source>Review is on, because changes cannot be undone here and guard.off_needs_undo is set.</source>
        <translation>Проверка включена, потому что здесь изменения нельзя отменить и задан guard.off_needs_undo.</translation>
    </message>
    <message>
        <source>Danger: %1</source>
        <translation>Опасно: %1</translation>
    </message>
    <message>
        <source>There is no group “%1”. The groups are: %2.</source>
        <translation>Группы «%1» нет. Есть группы: %2.</translation>
    </message>
    <message>
        <source>“cordon config starter GROUP” lists a group&apos;s rules, and “cordon config add|remove guard.starter_rules GROUP” switches it.</source>
        <translation>«cordon config starter ГРУППА» выводит правила группы, а «cordon config add|remove guard.starter_rules ГРУППА» включает или выключает её.</translation>
    </message>
    <message>
        <source>Newly allowed:</source>
        <translation>Будет разрешено:</translation>
    </message>
    <message>
        <source>Newly asked about:</source>
        <translation>Потребует подтверждения:</translation>
    </message>
    <message>
        <source>The starter rules are switched on. Your preset is still “%1”.</source>
        <translation>Начальные правила включены. Ваш пресет по-прежнему «%1».</translation>
    </message>
    <message>
        <source>Accept a change that gives protection away.</source>
        <translation>Принять изменение, ослабляющее защиту.</translation>
    </message>
    <message>
        <source>%1 To do it anyway, add --accept-danger.</source>
        <translation>%1 Чтобы всё же сделать это, добавьте --accept-danger.</translation>
    </message>
</context>
<context>
    <name>Context</name>
    <message>
        <source>%1 points into the workspace, where commands could change Cordon&apos;s own files. Unset it, or point it elsewhere.</source>
        <translation>%1 указывает внутрь рабочей области, где команды могли бы изменить собственные файлы Cordon. Удалите эту переменную или укажите другое место.</translation>
    </message>
    <message>
        <source>The built-in starter list applies, because your settings could not be created. %1</source>
        <translation>Действует встроенный начальный список, так как создать ваши настройки не удалось. %1</translation>
    </message>
    <message>
        <source>You start in the preset “protected”, because changes cannot be undone on this system: commands run in the sandbox, and you decide on those that no rule covers. To be asked less, run “cordon config preset isolated”.</source>
        <translation>Вы начинаете с пресета «protected», потому что в этой системе изменения нельзя отменить: команды выполняются в песочнице, а о тех, что не покрыты правилами, решаете вы. Чтобы вопросов было меньше, выполните «cordon config preset isolated».</translation>
    </message>
    <message>
        <source>You start in the preset “isolated”: commands run in the sandbox with no question, and “cordon undo” takes back their changes. Publishing, deploying and changing databases still ask. To decide on every command that no rule covers, run “cordon config preset protected”.</source>
        <translation>Вы начинаете с пресета «isolated»: команды выполняются в песочнице без вопросов, а «cordon undo» отменяет их изменения. Публикация, развёртывание и изменение баз данных по-прежнему требуют подтверждения. Чтобы решать о каждой команде, не покрытой правилами, выполните «cordon config preset protected».</translation>
    </message>
</context>
<context>
    <name>CredentialSurvey</name>
    <message>
        <source>“%1” is not installed, or lies where commands can write.</source>
        <translation>«%1» не установлено или лежит там, куда могут писать команды.</translation>
    </message>
    <message>
        <source>Install it outside the workspace and /tmp.</source>
        <translation>Установите программу вне рабочей области и /tmp.</translation>
    </message>
    <message>
        <source>Git over ssh</source>
        <translation>Git по ssh</translation>
    </message>
    <message>
        <source>ssh key</source>
        <translation>Ключ ssh</translation>
    </message>
    <message>
        <source>ssh agent</source>
        <translation>ssh-агент</translation>
    </message>
    <message>
        <source>SSH_AUTH_SOCK names a socket that is gone.</source>
        <translation>SSH_AUTH_SOCK указывает на сокет, которого больше нет.</translation>
    </message>
    <message>
        <source>Start ssh-agent again, and then the coding agent.</source>
        <translation>Перезапустите ssh-agent, а затем своего агента.</translation>
    </message>
    <message>
        <source>Signing commits and tags</source>
        <translation>Подпись коммитов и тегов</translation>
    </message>
    <message>
        <source>GnuPG key</source>
        <translation>Ключ GnuPG</translation>
    </message>
    <message>
        <source>ssh signing key</source>
        <translation>Ключ подписи ssh</translation>
    </message>
    <message>
        <source>The key is missing, or lies where commands can write.</source>
        <translation>Ключ отсутствует или лежит там, куда могут писать команды.</translation>
    </message>
    <message>
        <source>Correct user.signingKey in your git configuration.</source>
        <translation>Исправьте user.signingKey в конфигурации git.</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Переменная</translation>
    </message>
    <message>
        <source>Registry login</source>
        <translation>Вход в реестр</translation>
    </message>
    <message>
        <source>gh login</source>
        <translation>Вход в gh</translation>
    </message>
    <message>
        <source>git login</source>
        <translation>Вход в git</translation>
    </message>
    <message>
        <source>Git over HTTPS</source>
        <translation>Git по HTTPS</translation>
    </message>
    <message>
        <source>It is not set here.</source>
        <translation>Здесь она не задана.</translation>
    </message>
    <message>
        <source>Its server is not known.</source>
        <translation>Сервер для них неизвестен.</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>Учётные данные</translation>
    </message>
    <message>
        <source>%1 (%2) cannot be lent. %3</source>
        <translation>%1 (%2) нельзя предоставить. %3</translation>
    </message>
    <message numerus="yes">
        <source>Cordon can lend %n credential(s) without showing any.</source>
        <translation>
            <numerusform>Cordon может предоставить %n ключ или токен, не показывая его.</numerusform>
            <numerusform>Cordon может предоставить %n ключа или токена, не показывая их.</numerusform>
            <numerusform>Cordon может предоставить %n ключей или токенов, не показывая их.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Credentials</name>
    <message>
        <source>The command ended before anyone answered.</source>
        <translation>Команда завершилась раньше, чем кто-либо ответил.</translation>
    </message>
    <message>
        <source>The use of the credential could not be audited: %1</source>
        <translation>Не удалось записать использование учётных данных в журнал аудита: %1</translation>
    </message>
    <message>
        <source>A server could read the path “%1” in more than one way.</source>
        <translation>Сервер может понять путь «%1» по-разному.</translation>
    </message>
    <message>
        <source>Too many other questions about credentials are open.</source>
        <translation>Открыто слишком много других вопросов об учётных данных.</translation>
    </message>
    <message>
        <source>This is irreversible.</source>
        <translation>Это необратимо.</translation>
    </message>
    <message>
        <source>A yes also lets it connect to %1 for this.</source>
        <translation>Согласие также разрешит ей подключиться для этого к %1.</translation>
    </message>
    <message>
        <source>Blocked: acting as you. %1</source>
        <translation>Заблокировано: действие от вашего имени. %1</translation>
    </message>
    <message>
        <source>None of your git credential helpers has a login for %1.</source>
        <translation>Ни у одного из ваших помощников учётных данных git нет данных для %1.</translation>
    </message>
    <message>
        <source>Set the variable where the agent starts.</source>
        <translation>Задайте переменную там, где запускается агент.</translation>
    </message>
    <message>
        <source>%1 does not say which server the credential %2 is for. To lend it, put %2=HOST under sandbox.credentials.variables in your Cordon settings.</source>
        <translation>В %1 не указано, для какого сервера предназначены учётные данные %2. Чтобы предоставлять их, добавьте %2=HOST в sandbox.credentials.variables в настройках Cordon.</translation>
    </message>
    <message>
        <source>Likely missing: a credential for %1</source>
        <translation>Вероятно, не хватает учётных данных для %1</translation>
    </message>
    <message>
        <source>Cordon lends what the credential helpers in your own git settings have. Outside the sandbox, choose one with “git config --global credential.helper” and fetch once.</source>
        <translation>Cordon предоставляет то, что хранят помощники учётных данных из ваших настроек git. Вне песочницы выберите помощника командой «git config --global credential.helper» и один раз выполните fetch.</translation>
    </message>
    <message>
        <source>Run “gh auth login” outside the sandbox, and Cordon lends that login.</source>
        <translation>Выполните «gh auth login» вне песочницы, и Cordon будет предоставлять эти учётные данные.</translation>
    </message>
    <message>
        <source>Sign in outside the sandbox, so that the tool&apos;s settings in your HOME hold the token. For a token in a variable, put NAME=HOST under sandbox.credentials.variables in your Cordon settings.</source>
        <translation>Выполните вход вне песочницы, чтобы токен оказался в настройках инструмента в вашем HOME. Если токен хранится в переменной, добавьте NAME=HOST в sandbox.credentials.variables в настройках Cordon.</translation>
    </message>
    <message>
        <source>Cordon cannot tell what this request would do, so it gets no credential.</source>
        <translation>Cordon не может определить, что сделает этот запрос, поэтому учётных данных он не получит.</translation>
    </message>
    <message>
        <source>Send %1 to %2.</source>
        <translation>Отправить %1 на %2.</translation>
    </message>
    <message>
        <source>Upload large files to %1.</source>
        <translation>Загрузить большие файлы в %1.</translation>
    </message>
    <message>
        <source>Query %1 with GraphQL.</source>
        <translation>Выполнить запрос GraphQL к %1.</translation>
    </message>
    <message>
        <source>Run the GraphQL mutation %1 on %2.</source>
        <translation>Выполнить мутацию GraphQL %1 на %2.</translation>
    </message>
    <message>
        <source>A mutation cannot be held to one repository.</source>
        <translation>Мутацию нельзя ограничить одним репозиторием.</translation>
    </message>
    <message>
        <source>Read %1.</source>
        <translation>Прочитать %1.</translation>
    </message>
    <message>
        <source>It publishes or changes a package.</source>
        <translation>Это публикация или изменение пакета.</translation>
    </message>
    <message>
        <source>gh has no token for %1. Run “gh auth login” outside the sandbox.</source>
        <translation>У gh нет токена для %1. Выполните «gh auth login» вне песочницы.</translation>
    </message>
    <message>
        <source>The credential is no longer there.</source>
        <translation>Учётных данных там больше нет.</translation>
    </message>
    <message>
        <source>A credential there comes from a variable that is not set.</source>
        <translation>Учётные данные в нём берутся из переменной, которая не задана.</translation>
    </message>
    <message>
        <source>No credential is lent over HTTPS. %1</source>
        <translation>Учётные данные по HTTPS не предоставляются. %1</translation>
    </message>
    <message>
        <source>A program made no secure connection to Cordon, which lends a credential for %1: %2</source>
        <translation>Программа не установила защищённое соединение с Cordon, который предоставляет учётные данные для %1: %2</translation>
    </message>
    <message>
        <source>It has to trust the authorities in the file that $SSL_CERT_FILE names.</source>
        <translation>Она должна доверять центрам сертификации из файла, указанного в $SSL_CERT_FILE.</translation>
    </message>
    <message>
        <source>The value of %1 holds a control character.</source>
        <translation>Значение из %1 содержит управляющий символ.</translation>
    </message>
    <message>
        <source>The server did not accept the credential from %1. Sign in again outside the sandbox.</source>
        <translation>Сервер не принял учётные данные из %1. Выполните вход заново вне песочницы.</translation>
    </message>
    <message>
        <source>The server compressed its reply although it was asked not to, so Cordon could not check it for the credential.</source>
        <translation>Сервер сжал ответ, хотя его просили этого не делать, поэтому Cordon не смог проверить, нет ли в нём учётных данных.</translation>
    </message>
    <message>
        <source>Lending a credential for %1 failed.</source>
        <translation>Не удалось предоставить учётные данные для %1.</translation>
    </message>
    <message>
        <source>This query cannot be held to one repository: it can read all that you can.</source>
        <translation>Этот запрос нельзя ограничить одним репозиторием: он может прочитать всё, что доступно вам.</translation>
    </message>
</context>
<context>
    <name>Danger</name>
    <message>
        <source>This removes the sandbox: commands run on the host.</source>
        <translation>Это отключает песочницу: команды выполняются на хосте.</translation>
    </message>
    <message>
        <source>“%1” is a danger preset. %2</source>
        <translation>«%1» — опасный пресет. %2</translation>
    </message>
    <message>
        <source>“%1” allows every command.</source>
        <translation>«%1» разрешает любую команду.</translation>
    </message>
    <message>
        <source>“%1” takes every command out of the sandbox.</source>
        <translation>«%1» выводит из песочницы любую команду.</translation>
    </message>
    <message>
        <source>“%1” runs on the host, and nobody reviews it.</source>
        <translation>«%1» выполняется на хосте, и никто это не проверяет.</translation>
    </message>
    <message>
        <source>When the sandbox cannot start, commands run on the host, and nobody reviews them.</source>
        <translation>Если песочница не запускается, команды выполняются на хосте, и никто их не проверяет.</translation>
    </message>
    <message>
        <source>Commands can read your whole home folder, except the secrets that Cordon knows.</source>
        <translation>Команды могут читать всю вашу домашнюю папку, кроме известных Cordon секретов.</translation>
    </message>
    <message>
        <source>“%1” lets commands read your whole home folder.</source>
        <translation>«%1» позволяет командам читать всю вашу домашнюю папку.</translation>
    </message>
    <message>
        <source>“%1” lets commands change your whole home folder.</source>
        <translation>«%1» позволяет командам менять всю вашу домашнюю папку.</translation>
    </message>
    <message>
        <source>“%1” holds credentials or private data, which commands could read.</source>
        <translation>«%1» содержит учётные или личные данные, которые смогут прочитать команды.</translation>
    </message>
    <message>
        <source>“%1” lets commands send your files to every host.</source>
        <translation>«%1» позволяет командам отправлять ваши файлы на любой хост.</translation>
    </message>
    <message>
        <source>Commands can reach every socket, and some start programs outside the sandbox.</source>
        <translation>Командам доступны все сокеты, а некоторые из них запускают программы вне песочницы.</translation>
    </message>
    <message>
        <source>“%1” opens a container daemon, which gives commands the whole machine.</source>
        <translation>«%1» открывает демон контейнеров, а с ним командам доступен весь компьютер.</translation>
    </message>
    <message>
        <source>“%1” lets commands use your keys.</source>
        <translation>«%1» позволяет командам пользоваться вашими ключами.</translation>
    </message>
    <message>
        <source>Every command gets the credential in %1.</source>
        <translation>Каждая команда получает учётные данные из %1.</translation>
    </message>
    <message>
        <source>With “%1” in %2, commands can act as you there.</source>
        <translation>С «%1» в %2 команды могут действовать там от вашего имени.</translation>
    </message>
    <message>
        <source>This needs your confirmation.</source>
        <translation>Для этого нужно ваше подтверждение.</translation>
    </message>
</context>
<context>
    <name>Doctor</name>
    <message>
        <source>Its hook is active.</source>
        <translation>Его хук действует.</translation>
    </message>
    <message>
        <source>It is not connected, so its commands do not go through Cordon.</source>
        <translation>Агент не подключён, поэтому его команды не проходят через Cordon.</translation>
    </message>
    <message>
        <source>Connect it. You will see the changes first.</source>
        <translation>Подключите его. Сначала будут показаны изменения.</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>Агенты</translation>
    </message>
    <message>
        <source>None of the agents that Cordon can connect was found.</source>
        <translation>Не найден ни один из агентов, которых может подключить Cordon.</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>В порядке</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Примечание</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Внимание</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Проблема</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Песочница</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Protection</source>
        <translation>Защита</translation>
    </message>
    <message>
        <source>No command runs until the sandbox works, because sandbox.allowUnsandboxedCommands is false.</source>
        <translation>Пока песочница не заработает, команды не выполняются, так как sandbox.allowUnsandboxedCommands имеет значение false.</translation>
    </message>
    <message>
        <source>Commands are refused until the sandbox works. You can still approve single runs with --unsandboxed.</source>
        <translation>Пока песочница не заработает, команды отклоняются. Отдельные запуски с --unsandboxed по-прежнему можно подтверждать.</translation>
    </message>
    <message>
        <source>If this system can have no sandbox, the preset “approval” runs commands on the host after review.</source>
        <translation>Если песочница в этой системе невозможна, пресет «approval» выполняет команды на хосте после проверки.</translation>
    </message>
    <message>
        <source>Commands run without a sandbox until it works, because sandbox.failIfUnavailable is false.</source>
        <translation>Пока песочница не заработает, команды выполняются без неё, так как sandbox.failIfUnavailable имеет значение false.</translation>
    </message>
    <message>
        <source>Correct this first: no command runs until the settings load.</source>
        <translation>Сначала исправьте это: пока настройки не загружаются, команды не выполняются.</translation>
    </message>
    <message>
        <source>The settings load.</source>
        <translation>Настройки загружаются без ошибок.</translation>
    </message>
    <message numerus="yes">
        <source>The settings have %n more warning(s).</source>
        <translation>
            <numerusform>В настройках есть ещё %n предупреждение.</numerusform>
            <numerusform>В настройках есть ещё %n предупреждения.</numerusform>
            <numerusform>В настройках есть ещё %n предупреждений.</numerusform>
        </translation>
    </message>
    <message>
        <source>List them all.</source>
        <translation>Выведите их все.</translation>
    </message>
    <message>
        <source>The preset is “%1”.</source>
        <translation>Действует пресет «%1».</translation>
    </message>
    <message>
        <source>The sandbox is switched off: commands run on the host after review.</source>
        <translation>Песочница выключена: команды выполняются на хосте после проверки.</translation>
    </message>
    <message>
        <source>The sandbox is switched off, and commands can run on the host without your having seen them.</source>
        <translation>Песочница выключена, и команды могут выполняться на хосте без вашего ведома.</translation>
    </message>
    <message>
        <source>Switch the sandbox on.</source>
        <translation>Включите песочницу.</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>Модель-рецензент</translation>
    </message>
    <message>
        <source>Complete the settings under guard.judge. Until then, you are asked instead.</source>
        <translation>Заполните параметры в guard.judge. До тех пор вопросы будут задаваться вам.</translation>
    </message>
    <message>
        <source>The judge “%1” is set up. No request was sent to it.</source>
        <translation>Рецензент «%1» настроен. Запрос ему не отправлялся.</translation>
    </message>
    <message>
        <source>Cordon&apos;s folders</source>
        <translation>Папки Cordon</translation>
    </message>
    <message>
        <source>Cordon cannot write to %1 (%2), so commands are refused.</source>
        <translation>Cordon не может записывать в %1 (%2), поэтому команды отклоняются.</translation>
    </message>
    <message>
        <source>Move the file that stands where this folder belongs.</source>
        <translation>Переместите файл, который занимает место этой папки.</translation>
    </message>
    <message>
        <source>Free some space on that disk.</source>
        <translation>Освободите место на этом диске.</translation>
    </message>
    <message>
        <source>Allow yourself to write there.</source>
        <translation>Дайте себе право на запись туда.</translation>
    </message>
    <message>
        <source>It belongs to another user, as after a run with sudo. Take it back.</source>
        <translation>Папка принадлежит другому пользователю, как бывает после запуска через sudo. Верните её себе.</translation>
    </message>
    <message>
        <source>Set %1 to a folder that you can write.</source>
        <translation>Укажите в %1 папку, доступную вам для записи.</translation>
    </message>
    <message>
        <source>The audit log and the caches can be written.</source>
        <translation>Журнал аудита и кэши доступны для записи.</translation>
    </message>
    <message>
        <source>The sandbox did not start in time.</source>
        <translation>Песочница не запустилась вовремя.</translation>
    </message>
    <message>
        <source>The sandbox cannot start (%1).</source>
        <translation>Песочница не запускается (%1).</translation>
    </message>
    <message>
        <source>A shell that does nothing failed in the sandbox.</source>
        <translation>Оболочка с пустой командой завершилась в песочнице с ошибкой.</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Доверие</translation>
    </message>
    <message>
        <source>This workspace has nothing that needs trust.</source>
        <translation>В этой рабочей области нет ничего, что требует доверия.</translation>
    </message>
    <message>
        <source>This workspace is trusted.</source>
        <translation>Эта рабочая область доверенная.</translation>
    </message>
    <message>
        <source>This workspace cannot be trusted while it holds %1. %2</source>
        <translation>Этой рабочей области нельзя доверять, пока в ней есть %1. %2</translation>
    </message>
    <message>
        <source>This workspace&apos;s protected content changed after you approved it.</source>
        <translation>Защищённое содержимое этой рабочей области изменилось после вашего подтверждения.</translation>
    </message>
    <message>
        <source>Read the changes, and approve them if you expected them.</source>
        <translation>Просмотрите изменения и подтвердите их, если ожидали их.</translation>
    </message>
    <message>
        <source>This workspace is not trusted, so its own rules and hosts do not apply.</source>
        <translation>Эта рабочая область не доверенная, поэтому её собственные правила и узлы не действуют.</translation>
    </message>
    <message>
        <source>Read its protected content, and approve it if you trust it.</source>
        <translation>Просмотрите её защищённое содержимое и подтвердите его, если доверяете ему.</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Рабочая область</translation>
    </message>
    <message>
        <source>An empty sandbox starts, so check the paths under sandbox.filesystem.</source>
        <translation>Пустая песочница запускается, поэтому проверьте пути в sandbox.filesystem.</translation>
    </message>
    <message>
        <source>The sandbox starts with the rules for %1.</source>
        <translation>Песочница запускается с правилами для %1.</translation>
    </message>
    <message>
        <source>%1 switches an agent&apos;s hooks off, so its commands would not reach Cordon.</source>
        <translation>%1 выключает хуки агента, поэтому его команды не попадут в Cordon.</translation>
    </message>
    <message>
        <source>Remove that setting, or connect the agent with --managed, which no project can undo.</source>
        <translation>Удалите этот параметр или подключите агента с --managed: такое подключение проект отменить не может.</translation>
    </message>
    <message>
        <source>Local connections</source>
        <translation>Локальные соединения</translation>
    </message>
    <message>
        <source>Seccomp notification works, so Unix sockets and shared ports are checked one by one.</source>
        <translation>Уведомления seccomp работают, поэтому сокеты Unix и общие порты проверяются по отдельности.</translation>
    </message>
    <message>
        <source>Seccomp notification cannot be used. The sandbox holds, but commands can open no Unix socket, and no port is shared with the host.</source>
        <translation>Уведомления seccomp недоступны. Песочница защищает, но команды не могут открывать сокеты Unix, а общих с хостом портов нет.</translation>
    </message>
    <message>
        <source>Let a process inspect its own children: set kernel.yama.ptrace_scope to 1 in /etc/sysctl.d. From 3, that takes a restart.</source>
        <translation>Разрешите процессам инспектировать своих потомков: задайте для kernel.yama.ptrace_scope значение 1 в /etc/sysctl.d. Если сейчас задано 3, потребуется перезагрузка.</translation>
    </message>
    <message>
        <source>WSL takes it for mirrored networking. Set networkingMode=NAT in .wslconfig, then restart WSL.</source>
        <translation>WSL занимает их для зеркального режима сети. Задайте networkingMode=NAT в .wslconfig и перезапустите WSL.</translation>
    </message>
    <message>
        <source>Start Cordon outside the container or sandbox that already uses seccomp notification.</source>
        <translation>Запустите Cordon вне контейнера или песочницы, где уведомления seccomp уже используются.</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>Оверлеи</translation>
    </message>
    <message>
        <source>bubblewrap %1 has no overlays, which only rehearsals need.</source>
        <translation>В bubblewrap %1 нет оверлеев; они нужны только для пробных запусков.</translation>
    </message>
    <message>
        <source>To rehearse commands, install bubblewrap 0.11 or newer.</source>
        <translation>Для пробных запусков, установите bubblewrap 0.11 или новее.</translation>
    </message>
    <message>
        <source>Overlays work, as rehearsals need.</source>
        <translation>Оверлеи, нужные для пробных запусков, работают.</translation>
    </message>
    <message>
        <source>An overlay could not be mounted. Only rehearsals need one.</source>
        <translation>Не удалось смонтировать оверлей. Он нужен только для пробных запусков.</translation>
    </message>
    <message>
        <source>To rehearse commands, load the kernel&apos;s overlay module, on Linux 5.11 or newer.</source>
        <translation>Для пробных запусков, загрузите модуль ядра overlay (Linux 5.11 или новее).</translation>
    </message>
    <message>
        <source>Correct sandbox.bwrapPath, or remove it to use the system&apos;s bubblewrap.</source>
        <translation>Исправьте sandbox.bwrapPath или удалите этот параметр, чтобы использовать системный bubblewrap.</translation>
    </message>
    <message>
        <source>bubblewrap is not installed.</source>
        <translation>bubblewrap не установлен.</translation>
    </message>
    <message>
        <source>Install the package “bubblewrap”.</source>
        <translation>Установите пакет «bubblewrap».</translation>
    </message>
    <message>
        <source>WSL 1 has no Linux kernel, and so no sandbox.</source>
        <translation>В WSL 1 нет ядра Linux, а значит, нет и песочницы.</translation>
    </message>
    <message>
        <source>Convert this distribution to WSL 2. Run this command from Windows.</source>
        <translation>Переведите этот дистрибутив на WSL 2. Выполните эту команду в Windows.</translation>
    </message>
    <message>
        <source>The sandbox starts, with %1 (bubblewrap %2).</source>
        <translation>Песочница запускается с помощью %1 (bubblewrap %2).</translation>
    </message>
    <message>
        <source>AppArmor keeps bubblewrap from using a user namespace, as Ubuntu does since 24.04.</source>
        <translation>AppArmor не даёт bubblewrap использовать пространство имён пользователей, как в Ubuntu начиная с 24.04.</translation>
    </message>
    <message>
        <source>Load AppArmor&apos;s profile for bubblewrap. Other programs stay restricted.</source>
        <translation>Загрузите профиль AppArmor для bubblewrap. Для других программ ограничение сохранится.</translation>
    </message>
    <message>
        <source>Load AppArmor&apos;s profile for bubblewrap. It covers only /usr/bin/bwrap, so use that instead of %1.</source>
        <translation>Загрузите профиль AppArmor для bubblewrap. Он действует только на /usr/bin/bwrap, поэтому используйте этот файл вместо %1.</translation>
    </message>
    <message>
        <source>Start the container with %1.</source>
        <translation>Запустите контейнер с %1.</translation>
    </message>
    <message>
        <source>The container masks parts of /proc, so the kernel refuses the sandbox a /proc of its own.</source>
        <translation>Контейнер скрывает части /proc, поэтому ядро не даёт песочнице собственный /proc.</translation>
    </message>
    <message>
        <source>A security module forbids mounts here, as a container&apos;s AppArmor or SELinux profile does.</source>
        <translation>Монтирование здесь запрещено модулем безопасности, например профилем AppArmor или SELinux контейнера.</translation>
    </message>
    <message>
        <source>The kernel allows no more user namespaces: their limit is 0 or used up.</source>
        <translation>Ядро не позволяет создавать новые пространства имён пользователей: их предел равен 0 или исчерпан.</translation>
    </message>
    <message>
        <source>Raise the limit. This applies to every program.</source>
        <translation>Увеличьте предел. Это затронет все программы.</translation>
    </message>
    <message>
        <source>This kernel has no user namespaces.</source>
        <translation>В этом ядре нет пространств имён пользователей.</translation>
    </message>
    <message>
        <source>Use a kernel that was built with CONFIG_USER_NS.</source>
        <translation>Используйте ядро, собранное с CONFIG_USER_NS.</translation>
    </message>
    <message>
        <source>The container&apos;s seccomp profile forbids user namespaces.</source>
        <translation>Профиль seccomp контейнера запрещает пространства имён пользователей.</translation>
    </message>
    <message>
        <source>Start the container with a profile that allows clone, unshare, mount, umount2, pivot_root and setns, or else with %1.</source>
        <translation>Запустите контейнер с профилем, разрешающим clone, unshare, mount, umount2, pivot_root и setns, либо с %1.</translation>
    </message>
    <message>
        <source>User namespaces are disabled for ordinary users.</source>
        <translation>Пространства имён пользователей отключены для обычных пользователей.</translation>
    </message>
    <message>
        <source>Enable them. This applies to every program.</source>
        <translation>Включите их. Это затронет все программы.</translation>
    </message>
    <message>
        <source>Leave any chroot or other sandbox, which cannot have them. If the kernel has this switch, turn it on; it applies to every program.</source>
        <translation>Выйдите из chroot или другой песочницы: там они недоступны. Если в ядре есть этот переключатель, включите его; это затронет все программы.</translation>
    </message>
    <message>
        <source>This is already Cordon&apos;s sandbox, and sandboxes do not nest.</source>
        <translation>Это уже песочница Cordon, а песочницы не вкладываются друг в друга.</translation>
    </message>
    <message>
        <source>Run the doctor in a terminal of your own.</source>
        <translation>Запустите диагностику в собственном терминале.</translation>
    </message>
    <message>
        <source>This bubblewrap is too old: its version is %1, and Cordon needs 0.8 or newer.</source>
        <translation>Этот bubblewrap устарел: его версия — %1, а Cordon нужна 0.8 или новее.</translation>
    </message>
    <message>
        <source>Upgrade the package, or name a newer build in sandbox.bwrapPath.</source>
        <translation>Обновите пакет или укажите более новую сборку в sandbox.bwrapPath.</translation>
    </message>
    <message>
        <source>Cordon is already inside a Seatbelt sandbox, and these do not nest.</source>
        <translation>Cordon уже находится в песочнице Seatbelt, а они не вкладываются друг в друга.</translation>
    </message>
    <message>
        <source>Switch the agent&apos;s own sandbox off, or start Cordon outside it.</source>
        <translation>Выключите собственную песочницу агента или запустите Cordon вне её.</translation>
    </message>
    <message>
        <source>The sandbox starts. Cordon&apos;s authors have never run it on a Mac, so check what it contains before you rely on it.</source>
        <translation>Песочница запускается. Авторы Cordon ни разу не запускали её на Mac, поэтому, прежде чем полагаться на неё, проверьте, что именно она ограничивает.</translation>
    </message>
    <message>
        <source>Run Cordon and the agent on Linux, in WSL 2 or in a virtual machine.</source>
        <translation>Запускайте Cordon и агента в Linux, в WSL 2 или в виртуальной машине.</translation>
    </message>
    <message>
        <source>An entry of sandbox.excludedCommands takes every command out of the sandbox.</source>
        <translation>Одна из записей sandbox.excludedCommands выводит из песочницы все команды.</translation>
    </message>
    <message>
        <source>Replace it with the commands that need to run outside.</source>
        <translation>Замените её командами, которым нужно выполняться снаружи.</translation>
    </message>
    <message>
        <source>Correct the judge&apos;s prompt. Until then, you are asked instead.</source>
        <translation>Исправьте промпт рецензента. До тех пор вопросы будут задаваться вам.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Откатить</translation>
    </message>
    <message>
        <source>The write gate works, so commands can be undone and a protected write asks.</source>
        <translation>Контроль записи работает: команды можно отменять, а запись в защищённое место требует разрешения.</translation>
    </message>
    <message>
        <source>Use Linux 5.19 or newer with “landlock” among its security modules, and a bubblewrap that is not setuid. The check of local connections says what keeps seccomp notification from working.</source>
        <translation>Используйте Linux 5.19 или новее с «landlock» среди модулей безопасности и bubblewrap без setuid. Проверка локальных соединений покажет, что мешает уведомлениям seccomp.</translation>
    </message>
    <message>
        <source>Exceptions</source>
        <translation>Исключения</translation>
    </message>
    <message>
        <source>Take it out of your settings unless you need it.</source>
        <translation>Уберите это из настроек, если оно вам не нужно.</translation>
    </message>
    <message>
        <source>The judge gave no verdict when it was last asked, at %1. %2</source>
        <translation>При последнем обращении (%1) рецензент не вынес решения. %2</translation>
    </message>
    <message>
        <source>Correct the cause. You are asked instead, and this warning stays, until the judge next decides on a command.</source>
        <translation>Устраните причину. Пока рецензент снова не вынесет решение о команде, спрашивают вас, а это предупреждение остаётся.</translation>
    </message>
</context>
<context>
    <name>Effect</name>
    <message>
        <source>“%1” could send your data to another machine, which cannot be undone.</source>
        <translation>«%1» может отправить ваши данные на другой компьютер, и отменить это нельзя.</translation>
    </message>
    <message>
        <source>“%1” would discard work that is not pushed, which cannot be undone here.</source>
        <translation>«%1» сбросит неотправленную работу, и здесь это нельзя отменить.</translation>
    </message>
    <message>
        <source>“%1” would delete files, which cannot be undone here.</source>
        <translation>«%1» удалит файлы, и здесь это нельзя отменить.</translation>
    </message>
    <message>
        <source>“%1” would download packages and run their code, whose changes to your files can be undone.</source>
        <translation>«%1» скачает пакеты и выполнит их код; изменения в ваших файлах можно отменить.</translation>
    </message>
    <message>
        <source>“%1” would download packages and run their code, whose changes cannot be undone here.</source>
        <translation>«%1» скачает пакеты и выполнит их код; здесь его изменения нельзя отменить.</translation>
    </message>
    <message>
        <source>“%1” would run code that review cannot read, whose changes to your files can be undone.</source>
        <translation>«%1» выполнит код, недоступный проверке; изменения в ваших файлах можно отменить.</translation>
    </message>
    <message>
        <source>“%1” would run code that review cannot read, whose changes cannot be undone here.</source>
        <translation>«%1» выполнит код, недоступный проверке; здесь его изменения нельзя отменить.</translation>
    </message>
    <message>
        <source>“%1” could read, change or send any of your files, which cannot be undone.</source>
        <translation>«%1» может прочитать, изменить или отправить любой ваш файл, и отменить это нельзя.</translation>
    </message>
    <message>
        <source>“%1” could change the project&apos;s files, which can be undone.</source>
        <translation>«%1» может изменить файлы проекта; это можно отменить.</translation>
    </message>
    <message>
        <source>“%1” could change the project&apos;s files, which cannot be undone here.</source>
        <translation>«%1» может изменить файлы проекта, и здесь это нельзя отменить.</translation>
    </message>
    <message>
        <source>“%1” would discard work that is not pushed, which can be undone.</source>
        <translation>«%1» отбросит неотправленную работу; это можно отменить.</translation>
    </message>
    <message>
        <source>“%1” would delete files, which can be undone.</source>
        <translation>«%1» удалит файлы; это можно отменить.</translation>
    </message>
</context>
<context>
    <name>FilePolicy</name>
    <message>
        <source>“%1” is listed under %2 in %3.</source>
        <translation>«%1» есть в списке %2 в %3.</translation>
    </message>
    <message>
        <source>It lies outside the minimal read scope.</source>
        <translation>Путь находится вне минимальной области чтения.</translation>
    </message>
    <message>
        <source>It lies outside the workspace and the writable paths.</source>
        <translation>Путь находится вне рабочей области и путей, доступных для записи.</translation>
    </message>
    <message>
        <source>System files are read-only.</source>
        <translation>Системные файлы доступны только для чтения.</translation>
    </message>
    <message>
        <source>Toolchains are read-only.</source>
        <translation>Наборы инструментов доступны только для чтения.</translation>
    </message>
    <message>
        <source>It belongs to the workspace.</source>
        <translation>Путь относится к рабочей области.</translation>
    </message>
    <message>
        <source>The workspace is set to read-only.</source>
        <translation>Рабочая область настроена только для чтения.</translation>
    </message>
    <message>
        <source>It lies in the shared temporary folder.</source>
        <translation>Путь находится в общей временной папке.</translation>
    </message>
    <message>
        <source>%1 holds credentials or private data.</source>
        <translation>%1 содержит учётные или личные данные.</translation>
    </message>
    <message>
        <source>An agent&apos;s skills are read-only.</source>
        <translation>Навыки агента доступны только для чтения.</translation>
    </message>
    <message>
        <source>Git&apos;s hooks and configuration run code outside the sandbox.</source>
        <translation>Хуки и конфигурация git запускают код вне песочницы.</translation>
    </message>
    <message>
        <source>Agent and editor configuration runs code outside the sandbox.</source>
        <translation>Конфигурация агентов и редакторов запускает код вне песочницы.</translation>
    </message>
    <message>
        <source>Start-up files run code outside the sandbox.</source>
        <translation>Файлы автозапуска выполняют код вне песочницы.</translation>
    </message>
    <message>
        <source>Cordon&apos;s own settings and records are out of reach.</source>
        <translation>Собственные настройки и записи Cordon недоступны.</translation>
    </message>
    <message>
        <source>The programs that run the sandbox are read-only.</source>
        <translation>Программы, на которых работает песочница, доступны только для чтения.</translation>
    </message>
    <message>
        <source>“%1” matches more than %2 paths or searches more than %3. Name their folder.</source>
        <translation>Шаблон «%1» превышает предел совпавших путей (%2) или просмотренных (%3). Укажите их папку.</translation>
    </message>
    <message>
        <source>The policy needs %1 mounts, and the limit is %2. Deny whole folders instead of many files.</source>
        <translation>Политике нужно точек монтирования: %1, а предел — %2. Запрещайте папки целиком, а не множество файлов.</translation>
    </message>
    <message>
        <source>%1 is not granted: it leads through the link %2, which a command could have made. Name its real location, %3.</source>
        <translation>Доступ к %1 не предоставлен: путь ведёт через ссылку %2, которую могла создать команда. Укажите настоящее расположение: %3.</translation>
    </message>
    <message>
        <source>“%1” has more than %2 names after its first wildcard.</source>
        <translation>В «%1» после первого подстановочного знака больше %2 имён.</translation>
    </message>
    <message>
        <source>The rule “%1” in %2 covers it.</source>
        <translation>На этот путь действует правило «%1» из %2.</translation>
    </message>
    <message>
        <source>%1 is closed: commands see only the parts that they need.</source>
        <translation>Папка %1 закрыта: команды видят в ней только то, что им нужно.</translation>
    </message>
    <message>
        <source>%1 holds credentials. Commands see a copy without them.</source>
        <translation>%1 содержит учётные данные. Команды видят копию без них.</translation>
    </message>
    <message>
        <source>Your tools&apos; settings are read-only.</source>
        <translation>Настройки ваших инструментов доступны только для чтения.</translation>
    </message>
    <message>
        <source>Your downloaded packages can be read. What commands add stays with the workspace.</source>
        <translation>Скачанные вами пакеты можно читать. То, что добавляют команды, остаётся у рабочей области.</translation>
    </message>
    <message>
        <source>You opened %1 for reading.</source>
        <translation>Вы открыли %1 для чтения.</translation>
    </message>
    <message>
        <source>It tells git that another worktree of this repository still exists.</source>
        <translation>По нему git узнаёт, что другое рабочее дерево этого репозитория ещё существует.</translation>
    </message>
    <message>
        <source>It is this session&apos;s temporary folder.</source>
        <translation>Это временная папка этого сеанса.</translation>
    </message>
    <message>
        <source>The rule “%1” in %2 leaves %3 to a person.</source>
        <translation>Правило «%1» из %2 оставляет решение о %3 человеку.</translation>
    </message>
    <message>
        <source>%1 is hidden, so its settings do not apply in the sandbox. %2</source>
        <translation>Файл %1 скрыт, поэтому его настройки не действуют в песочнице. %2</translation>
    </message>
    <message>
        <source>It holds credentials, and lies in the workspace.</source>
        <translation>Он содержит учётные данные и лежит в рабочей области.</translation>
    </message>
    <message>
        <source>It holds credentials, and macOS cannot show a copy in its place.</source>
        <translation>Он содержит учётные данные, а macOS не может показать вместо него копию.</translation>
    </message>
    <message>
        <source>Commands see a copy of these settings without any credentials.</source>
        <translation>Команды видят копию этих настроек без учётных данных.</translation>
    </message>
    <message>
        <source>The read scope shows all but secrets.</source>
        <translation>Область чтения показывает всё, кроме секретов.</translation>
    </message>
    <message>
        <source>It is this workspace&apos;s own, and lasts from one command to the next.</source>
        <translation>Это собственная папка рабочей области; она сохраняется от команды к команде.</translation>
    </message>
    <message>
        <source>Cordon&apos;s project settings decide what later commands may do.</source>
        <translation>Настройки проекта Cordon определяют, что разрешено следующим командам.</translation>
    </message>
    <message>
        <source>An agent runs the hooks, plugins and servers named there, outside the sandbox.</source>
        <translation>Агент запускает указанные там хуки, плагины и серверы вне песочницы.</translation>
    </message>
    <message>
        <source>An editor runs the tasks and programs named there, outside the sandbox.</source>
        <translation>Редактор запускает указанные там задачи и программы вне песочницы.</translation>
    </message>
    <message>
        <source>direnv runs this file in your own shell, outside the sandbox.</source>
        <translation>direnv выполняет этот файл в вашей оболочке, вне песочницы.</translation>
    </message>
    <message>
        <source>A dev container&apos;s configuration runs commands on the host when it is opened.</source>
        <translation>Конфигурация контейнера разработки при открытии выполняет команды на хосте.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Cannot create the folder: %1</source>
        <translation>Не удалось создать папку: %1</translation>
    </message>
    <message>
        <source>Cannot save the file: %1</source>
        <translation>Не удалось сохранить файл: %1</translation>
    </message>
    <message>
        <source>Cannot read the file: %1</source>
        <translation>Не удалось прочитать файл: %1</translation>
    </message>
    <message>
        <source>This is not a regular file.</source>
        <translation>Это не обычный файл.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 KiB.</source>
        <translation>Размер файла превышает предел в %1 КиБ.</translation>
    </message>
    <message>
        <source>Cannot lock the file: %1</source>
        <translation>Не удалось заблокировать файл: %1</translation>
    </message>
    <message>
        <source>Another process keeps this file locked.</source>
        <translation>Этот файл заблокирован другим процессом.</translation>
    </message>
    <message>
        <source>Cannot list the folder: %1</source>
        <translation>Не удаётся прочитать список файлов папки: %1</translation>
    </message>
</context>
<context>
    <name>Gate</name>
    <message>
        <source>This edit cannot be undone. %1</source>
        <translation>Эту правку нельзя отменить. %1</translation>
    </message>
    <message>
        <source>This change cannot be undone, and a yes also allows any others of this command that cannot. %1</source>
        <translation>Это изменение нельзя отменить, а согласие разрешит и остальные необратимые изменения этой команды. %1</translation>
    </message>
    <message>
        <source>Git may not change %1, so the command was stopped, and all that this git command had changed was taken back.</source>
        <translation>Git не разрешено менять %1, поэтому команда остановлена, а всё, что эта команда git успела изменить, возвращено.</translation>
    </message>
    <message>
        <source>Git may not change %1, so the command was stopped. What this git command had changed could not be taken back; see “cordon changes”. %2</source>
        <translation>Git не разрешено менять %1, поэтому команда остановлена. Вернуть то, что эта команда git успела изменить, не удалось; см. «cordon changes». %2</translation>
    </message>
    <message>
        <source>The workspace and its own .git cannot be moved or replaced.</source>
        <translation>Рабочую папку и её собственный .git нельзя переместить или заменить.</translation>
    </message>
    <message>
        <source>This folder could not be searched for protected names.</source>
        <translation>В этой папке не удалось выполнить поиск защищённых имён.</translation>
    </message>
    <message>
        <source>The change to “%1” could make git run a program outside the sandbox, or send a push elsewhere.</source>
        <translation>Изменение «%1» может заставить git запустить программу вне песочницы или отправить push в другое место.</translation>
    </message>
</context>
<context>
    <name>Git</name>
    <message>
        <source>Git&apos;s configuration includes more than %1 files.</source>
        <translation>Число файлов, включаемых в конфигурацию git, превышает %1.</translation>
    </message>
    <message>
        <source>The repository has more than %1 worktrees and submodules.</source>
        <translation>Число рабочих деревьев и подмодулей репозитория превышает %1.</translation>
    </message>
</context>
<context>
    <name>GitPush</name>
    <message>
        <source>delete the tag %1</source>
        <translation>удалить тег %1</translation>
    </message>
    <message>
        <source>delete %1</source>
        <translation>удалить %1</translation>
    </message>
    <message>
        <source>It deletes %1 on the server.</source>
        <translation>%1 будет удалено на сервере.</translation>
    </message>
    <message>
        <source>move the tag %1</source>
        <translation>переместить тег %1</translation>
    </message>
    <message>
        <source>It replaces the tag %1, which others may have fetched.</source>
        <translation>Будет заменён тег %1, который другие уже могли получить.</translation>
    </message>
    <message>
        <source>rewrite %1</source>
        <translation>переписать %1</translation>
    </message>
    <message>
        <source>It cannot be proved to keep the commits that %1 has on the server.</source>
        <translation>Нельзя доказать, что коммиты %1 на сервере сохранятся.</translation>
    </message>
    <message>
        <source>push the tag %1</source>
        <translation>отправить тег %1</translation>
    </message>
    <message numerus="yes">
        <source>push the tag %1 with %n commit(s)</source>
        <translation>
            <numerusform>отправить тег %1 с %n коммитом</numerusform>
            <numerusform>отправить тег %1 с %n коммитами</numerusform>
            <numerusform>отправить тег %1 с %n коммитами</numerusform>
        </translation>
    </message>
    <message>
        <source>create %1</source>
        <translation>создать %1</translation>
    </message>
    <message>
        <source>push 1 commit to %1</source>
        <translation>отправить 1 коммит в %1</translation>
    </message>
    <message numerus="yes">
        <source>push %n commits to %1</source>
        <translation>
            <numerusform>отправить %n коммит в %1</numerusform>
            <numerusform>отправить %n коммита в %1</numerusform>
            <numerusform>отправить %n коммитов в %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1 и %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, and change %n more ref(s)</source>
        <translation>
            <numerusform>%1 и изменить ещё %n ссылку</numerusform>
            <numerusform>%1 и изменить ещё %n ссылки</numerusform>
            <numerusform>%1 и изменить ещё %n ссылок</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (options: %2)</source>
        <translation>%1 (параметры: %2)</translation>
    </message>
    <message>
        <source>In %1, %2.</source>
        <translation>В %1: %2.</translation>
    </message>
    <message>
        <source>Latest commits: %1.</source>
        <translation>Последние коммиты: %1.</translation>
    </message>
    <message>
        <source>Cannot keep the push for checking: %1</source>
        <translation>Не удалось сохранить отправку для проверки: %1</translation>
    </message>
    <message>
        <source>The push is too large to be checked. Push fewer commits at a time.</source>
        <translation>Отправка слишком велика для проверки. Отправляйте меньше коммитов за раз.</translation>
    </message>
    <message>
        <source>The push ended before it was complete.</source>
        <translation>Отправка оборвалась до завершения.</translation>
    </message>
    <message>
        <source>What it holds could not be checked (%1).</source>
        <translation>Содержимое не удалось проверить (%1).</translation>
    </message>
    <message>
        <source>It holds a secret value of this project: %1.</source>
        <translation>Содержит секретное значение этого проекта: %1.</translation>
    </message>
    <message>
        <source>It asks the server to merge.</source>
        <translation>Сервер получит запрос на слияние.</translation>
    </message>
    <message>
        <source>The push does not follow git&apos;s protocol at byte %1.</source>
        <translation>Отправка нарушает протокол git в байте %1.</translation>
    </message>
    <message>
        <source>The push names too many refs to be checked. Push fewer at a time.</source>
        <translation>В отправке слишком много ссылок для проверки. Отправляйте меньше за раз.</translation>
    </message>
</context>
<context>
    <name>Guard</name>
    <message>
        <source>Setting %1 can change what commands do.</source>
        <translation>Присваивание %1 может изменить поведение команд.</translation>
    </message>
    <message>
        <source>The argument %1 is only known when the command runs, and could make %2 run or change something else.</source>
        <translation>Аргумент %1 станет известен только при выполнении и может заставить %2 запустить или изменить что-то ещё.</translation>
    </message>
    <message>
        <source>With %1, %2 can run or change something else, so a rule must spell that out.</source>
        <translation>С %1 программа %2 может запустить или изменить что-то ещё, поэтому это нужно явно указать в правиле.</translation>
    </message>
    <message>
        <source>With these arguments, %1 can evaluate text or set any variable.</source>
        <translation>С такими аргументами %1 может выполнить текст как код или задать любую переменную.</translation>
    </message>
    <message>
        <source>%1 runs another command, so a rule must spell that one out too.</source>
        <translation>%1 запускает другую команду, поэтому её тоже нужно явно указать в правиле.</translation>
    </message>
    <message>
        <source>%1 runs whatever arrives on its input.</source>
        <translation>%1 выполняет всё, что поступает на вход.</translation>
    </message>
    <message>
        <source>The program, %1, is only known when the command runs.</source>
        <translation>Программа %1 станет известна только при выполнении команды.</translation>
    </message>
    <message>
        <source>The program is given by its path, so a rule must spell out %1.</source>
        <translation>Программа задана путём, поэтому в правиле нужно явно указать %1.</translation>
    </message>
    <message>
        <source>A redirect has a relative path, and the folder is only known when the command runs.</source>
        <translation>В перенаправлении указан относительный путь, а папка станет известна только при выполнении команды.</translation>
    </message>
    <message>
        <source>The target of a redirect, %1, is only known when the command runs.</source>
        <translation>Цель перенаправления %1 станет известна только при выполнении команды.</translation>
    </message>
    <message>
        <source>A redirect may open %1, which is protected or outside the writable folders.</source>
        <translation>Перенаправление может открыть путь %1, который защищён или находится вне папок, доступных для записи.</translation>
    </message>
    <message>
        <source>The rule “%1” denies it.</source>
        <translation>Запрещено правилом «%1».</translation>
    </message>
    <message>
        <source>The rule “%1” leaves it to a person.</source>
        <translation>Правило «%1» оставляет решение человеку.</translation>
    </message>
    <message>
        <source>It runs no program.</source>
        <translation>Никакая программа не запускается.</translation>
    </message>
    <message>
        <source>The rule “%1” allows it.</source>
        <translation>Разрешено правилом «%1».</translation>
    </message>
    <message>
        <source>No rule allows it.</source>
        <translation>Нет разрешающего правила.</translation>
    </message>
    <message>
        <source>A part is only known when the command runs, and could match the rule “%1”.</source>
        <translation>Часть команды станет известна только при выполнении и может подпасть под правило «%1».</translation>
    </message>
    <message>
        <source>Review is off, and no rule refuses it.</source>
        <translation>Проверка выключена, а запрещающего правила нет.</translation>
    </message>
    <message>
        <source>Sandboxed commands skip review, and no rule refuses it.</source>
        <translation>Команды в песочнице не проверяются, а запрещающего правила нет.</translation>
    </message>
    <message>
        <source>A function or a coprocess can change what the other commands mean.</source>
        <translation>Функция или сопроцесс может изменить смысл других команд.</translation>
    </message>
    <message>
        <source>Bash evaluates %1 here, which can run a command hidden in it.</source>
        <translation>Здесь bash вычисляет %1 и может выполнить скрытую там команду.</translation>
    </message>
    <message>
        <source>A redirect opens a file, with no program for a rule to cover.</source>
        <translation>Перенаправление открывает файл без программы, к которой можно было бы применить правило.</translation>
    </message>
    <message>
        <source>The command is longer than the limit of %1 characters.</source>
        <translation>Число символов в команде превышает предел (%1).</translation>
    </message>
    <message>
        <source>This command stays in the sandbox, although “%1” is in sandbox.excludedCommands. %2</source>
        <translation>Команда остаётся в песочнице, хотя «%1» есть в sandbox.excludedCommands. %2</translation>
    </message>
    <message>
        <source>This command stays in the sandbox: “%1” is in sandbox.excludedCommands, but “%2” is not, and every part must be. Run the excluded part alone, with no cd or pipe.</source>
        <translation>Команда остаётся в песочнице: «%1» есть в sandbox.excludedCommands, а «%2» нет, хотя там должна быть каждая часть. Запустите исключённую часть отдельно, без cd и конвейера.</translation>
    </message>
    <message>
        <source>On the host, rules do not cover the text that a here-document or a here-string feeds to a command.</source>
        <translation>Вне песочницы правила не покрывают текст, который передаёт команде here-document или here-string.</translation>
    </message>
    <message>
        <source>The starter rule “%1” leaves it to a person.</source>
        <translation>Начальное правило «%1» оставляет решение человеку.</translation>
    </message>
    <message>
        <source>The starter rule “%1” allows it.</source>
        <translation>Разрешено начальным правилом «%1».</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>A running command uses this folder. See “cordon ps”.</source>
        <translation>Эту папку использует выполняющаяся команда. См. «cordon ps».</translation>
    </message>
    <message>
        <source>Cannot remove the folder: %1</source>
        <translation>Не удаётся удалить папку: %1</translation>
    </message>
    <message>
        <source>It is not UTF-8 text.</source>
        <translation>Это не текст в UTF-8.</translation>
    </message>
    <message>
        <source>Its XML is broken in line %1: %2</source>
        <translation>В его XML ошибка в строке %1: %2</translation>
    </message>
    <message>
        <source>Cannot prepare the sandbox&apos;s HOME: %1</source>
        <translation>Не удаётся подготовить HOME песочницы: %1</translation>
    </message>
</context>
<context>
    <name>Hook</name>
    <message>
        <source>For hooks: accept no option that would choose the policy.</source>
        <translation>Для хуков: не принимать параметры, выбирающие политику.</translation>
    </message>
    <message>
        <source>A run from a hook cannot take --%1.</source>
        <translation>Запуск из хука не принимает --%1.</translation>
    </message>
    <message>
        <source>A run from a hook needs --agent, --command and a --session that the hook has opened.</source>
        <translation>Для запуска из хука нужны --agent, --command и --session с сеансом, который открыл хук.</translation>
    </message>
    <message>
        <source>The agent&apos;s request has no usable “%1”.</source>
        <translation>В запросе агента нет пригодного поля «%1».</translation>
    </message>
    <message>
        <source>Cordon&apos;s hook for %1 does not serve the event “%2”.</source>
        <translation>Хук Cordon для %1 не обрабатывает событие «%2».</translation>
    </message>
    <message>
        <source>The command is too long to run. Write it to a script first.</source>
        <translation>Команда слишком длинная для запуска. Сначала запишите её в сценарий.</translation>
    </message>
    <message>
        <source>Cordon cannot tell which files this call of %1 would use.</source>
        <translation>Cordon не может определить, какие файлы затронет этот вызов %1.</translation>
    </message>
    <message>
        <source>There is no file %1. Give its whole path.</source>
        <translation>Файла %1 нет. Укажите полный путь к нему.</translation>
    </message>
    <message>
        <source>Cordon will refuse this session&apos;s commands. %1</source>
        <translation>Cordon будет отклонять команды этого сеанса. %1</translation>
    </message>
    <message>
        <source>The agent has no project folder open.</source>
        <translation>У агента не открыта папка проекта.</translation>
    </message>
    <message>
        <source>The agent&apos;s request is larger than %1 MiB.</source>
        <translation>Запрос агента больше %1 МиБ.</translation>
    </message>
    <message>
        <source>Cordon refused to let this tool write %1.</source>
        <translation>Cordon запретил этому инструменту запись в %1.</translation>
    </message>
    <message>
        <source>Cordon refused to let this tool read %1.</source>
        <translation>Cordon запретил этому инструменту чтение %1.</translation>
    </message>
    <message>
        <source>Do not work around this: tell the user.</source>
        <translation>Не пытайтесь это обойти: сообщите пользователю.</translation>
    </message>
    <message>
        <source>Cordon refused this search, because it would read %1.</source>
        <translation>Cordon отклонил этот поиск, так как он затронул бы %1.</translation>
    </message>
    <message>
        <source>Search a narrower folder, or run rg or grep as a shell command.</source>
        <translation>Сузьте поиск до вложенной папки или запустите rg либо grep как команду оболочки.</translation>
    </message>
    <message>
        <source>Cordon refused %1, which belongs to a process outside the sandbox.</source>
        <translation>Cordon запретил доступ к пути %1: он принадлежит процессу вне песочницы.</translation>
    </message>
    <message>
        <source>An agent cannot give %1 to “cordon run”. Run the command itself: it goes through Cordon anyway.</source>
        <translation>Агент не может передавать %1 в «cordon run». Выполните саму команду: она и так пройдёт через Cordon.</translation>
    </message>
    <message>
        <source>Cordon cannot read the agent&apos;s request. %1</source>
        <translation>Cordon не может прочитать запрос агента. %1</translation>
    </message>
    <message>
        <source>This command was not sent through Cordon. Run “cordon connect %1”.</source>
        <translation>Эта команда не была направлена через Cordon. Выполните «cordon connect %1».</translation>
    </message>
    <message>
        <source>Cordon cannot tell which file %1 stands for.</source>
        <translation>Cordon не может определить, какой файл обозначает %1.</translation>
    </message>
    <message>
        <source>Only check that an earlier hook has wrapped the command.</source>
        <translation>Только проверить, что предыдущий хук обернул команду.</translation>
    </message>
    <message>
        <source>For hooks: a person has said yes at the agent&apos;s prompt.</source>
        <translation>Для хуков: человек ответил согласием на запрос агента.</translation>
    </message>
    <message>
        <source>For hooks: a person has answered while the hook waited.</source>
        <translation>Для хуков: человек ответил, пока хук ждал.</translation>
    </message>
    <message>
        <source>For hooks: the command is percent-encoded.</source>
        <translation>Для хуков: команда записана в процентной кодировке.</translation>
    </message>
    <message>
        <source>For hooks: do not start where the session&apos;s last command ended.</source>
        <translation>Для хуков: не начинать там, где закончилась последняя команда сеанса.</translation>
    </message>
    <message>
        <source>For hooks: the session&apos;s next command starts where this one ends.</source>
        <translation>Для хуков: следующая команда сеанса начнётся там, где закончится эта.</translation>
    </message>
    <message>
        <source>The next command starts in %1 again.</source>
        <translation>Следующая команда снова начнётся в %1.</translation>
    </message>
    <message>
        <source>Cordon reviews only bash commands. Use the tool for those.</source>
        <translation>Cordon проверяет только команды bash. Используйте инструмент для них.</translation>
    </message>
    <message>
        <source>Cordon&apos;s entries in the settings of %1 are out of date. Run “%2”.</source>
        <translation>Записи Cordon в настройках %1 устарели. Выполните «%2».</translation>
    </message>
    <message>
        <source>Cordon cannot read the agent&apos;s own rules. %1</source>
        <translation>Cordon не может прочитать собственные правила агента. %1</translation>
    </message>
    <message>
        <source>The answer that this run names is used up, or was given for another command.</source>
        <translation>Ответ, на который ссылается этот запуск, уже использован или был дан для другой команды.</translation>
    </message>
    <message>
        <source>This session has no open question “%1”.</source>
        <translation>В этом сеансе нет открытого вопроса «%1».</translation>
    </message>
    <message>
        <source>Cordon asks: %1</source>
        <translation>Cordon спрашивает: %1</translation>
    </message>
    <message>
        <source>A yes holds for this session.</source>
        <translation>Согласие действует до конца этого сеанса.</translation>
    </message>
    <message>
        <source>Cordon refused this command.</source>
        <translation>Cordon отклонил эту команду.</translation>
    </message>
    <message>
        <source>%1 cannot ask the user in this mode.</source>
        <translation>%1 не может спросить пользователя в этом режиме.</translation>
    </message>
    <message>
        <source>If you do it with a shell command instead, the user can be asked here.</source>
        <translation>Если сделать это командой оболочки, пользователя можно будет спросить здесь.</translation>
    </message>
    <message>
        <source>The exit status was 1, which from %1 is an answer such as “no match”, and no error.</source>
        <translation>Код завершения был 1: у %1 это ответ вроде «совпадений нет», а не ошибка.</translation>
    </message>
    <message>
        <source>You can have the user asked here. Run the command, or the part of it that needs the approval, as: cordon run --ask %1 --command &apos;TEXT&apos;</source>
        <translation>Пользователя можно спросить здесь. Выполните команду или ту её часть, которой нужно одобрение, так: cordon run --ask %1 --command &apos;TEXT&apos;</translation>
    </message>
    <message>
        <source>The agent&apos;s own rule “%1” in %2 denies it.</source>
        <translation>Собственное правило агента «%1» в %2 запрещает это.</translation>
    </message>
    <message>
        <source>The agent&apos;s own rule “%1” in %2 asks about it.</source>
        <translation>Собственное правило агента «%1» в %2 требует спросить.</translation>
    </message>
    <message>
        <source>Claude Code is in the mode “%1”, and this command does more than look around.</source>
        <translation>Claude Code работает в режиме «%1», а эта команда не ограничивается просмотром.</translation>
    </message>
    <message>
        <source>The agent is isolated in the worktree %1, but this runs git in %2.</source>
        <translation>Агент изолирован в рабочем дереве %1, а эта команда запускает git в %2.</translation>
    </message>
    <message>
        <source>The agent is isolated in the worktree %1, but this runs git in a folder that it computes.</source>
        <translation>Агент изолирован в рабочем дереве %1, а эта команда запускает git в вычисляемой папке.</translation>
    </message>
    <message>
        <source>For the next call, set sandbox_permissions to require_escalated.</source>
        <translation>В следующем вызове задайте для sandbox_permissions значение require_escalated.</translation>
    </message>
</context>
<context>
    <name>Host</name>
    <message>
        <source>HOME must be set to an absolute path.</source>
        <translation>В HOME должен быть задан абсолютный путь.</translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>The JSON is nested more than %1 levels deep.</source>
        <translation>Глубина вложенности JSON превышает %1.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1</source>
        <translation>Некорректный JSON: %1</translation>
    </message>
</context>
<context>
    <name>Judge</name>
    <message numerus="yes">
        <source>The judge did not answer within %n second(s).</source>
        <translation>
            <numerusform>Рецензент не ответил за %n секунду.</numerusform>
            <numerusform>Рецензент не ответил за %n секунды.</numerusform>
            <numerusform>Рецензент не ответил за %n секунд.</numerusform>
        </translation>
    </message>
    <message>
        <source>The judge&apos;s reply is larger than %1 KiB.</source>
        <translation>Ответ рецензента больше %1 КиБ.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Файл пуст.</translation>
    </message>
    <message>
        <source>The judge declined to answer.</source>
        <translation>Рецензент отказался отвечать.</translation>
    </message>
    <message>
        <source>The judge&apos;s server answered with a redirect, which is not followed. Correct guard.judge.baseUrl.</source>
        <translation>Сервер рецензента ответил перенаправлением, а они не выполняются. Исправьте guard.judge.baseUrl.</translation>
    </message>
    <message>
        <source>The judge&apos;s server did not accept the key (HTTP %1).</source>
        <translation>Сервер рецензента не принял ключ (HTTP %1).</translation>
    </message>
    <message>
        <source>The judge&apos;s server answered with HTTP %1.</source>
        <translation>Сервер рецензента ответил кодом HTTP %1.</translation>
    </message>
    <message>
        <source>The judge&apos;s server answered with HTTP %1: %2</source>
        <translation>Сервер рецензента ответил кодом HTTP %1: %2</translation>
    </message>
    <message>
        <source>The connection to the judge at %1 failed: %2</source>
        <translation>Ошибка соединения с рецензентом по адресу %1: %2</translation>
    </message>
    <message>
        <source>The judge has no key: guard.judge.apiKeyEnv must name a variable that is set.</source>
        <translation>У рецензента нет ключа: в guard.judge.apiKeyEnv должно быть имя заданной переменной.</translation>
    </message>
    <message>
        <source>The judge&apos;s key holds characters that no key has.</source>
        <translation>Ключ рецензента содержит символы, которых в ключах не бывает.</translation>
    </message>
    <message>
        <source>The judge&apos;s key is not sent to another machine without https.</source>
        <translation>Ключ рецензента не отправляется на другой компьютер без https.</translation>
    </message>
    <message>
        <source>No judge is set up: guard.judge.model is empty.</source>
        <translation>Рецензент не настроен: параметр guard.judge.model пуст.</translation>
    </message>
    <message>
        <source>guard.judge.baseUrl is not an http or https address.</source>
        <translation>guard.judge.baseUrl не является адресом http или https.</translation>
    </message>
    <message>
        <source>The command is longer than the judge&apos;s limit of %1 characters.</source>
        <translation>Число символов в команде превышает предел для рецензента (%1).</translation>
    </message>
    <message>
        <source>The judge&apos;s prompt is not UTF-8 text. Save it as UTF-8.</source>
        <translation>Промпт рецензента — не текст в UTF-8. Сохраните его в UTF-8.</translation>
    </message>
    <message>
        <source>The note of the judge&apos;s last failure is damaged, or a newer Cordon wrote it.</source>
        <translation>Запись о последнем сбое рецензента повреждена или сделана более новой версией Cordon.</translation>
    </message>
    <message>
        <source>The judge&apos;s reply was cut off. Raise guard.judge.maxTokens, or lower guard.judge.effort.</source>
        <translation>Ответ рецензента оборван. Увеличьте guard.judge.maxTokens или уменьшите guard.judge.effort.</translation>
    </message>
    <message>
        <source>The judge&apos;s reply did not end normally, but with “%1”.</source>
        <translation>Ответ рецензента завершился не как обычно, а с причиной «%1».</translation>
    </message>
    <message>
        <source>The judge&apos;s reply is empty. If the model only thinks, lower guard.judge.effort.</source>
        <translation>Ответ рецензента пуст. Если модель только размышляет, уменьшите guard.judge.effort.</translation>
    </message>
    <message>
        <source>The judge&apos;s reply is not a verdict: “%1”</source>
        <translation>Ответ рецензента не является решением: «%1»</translation>
    </message>
    <message>
        <source>The judge&apos;s server sent something other than a model&apos;s reply. Check guard.judge.provider and guard.judge.baseUrl.</source>
        <translation>Сервер рецензента прислал не ответ модели, а что-то другое. Проверьте guard.judge.provider и guard.judge.baseUrl.</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>%1 The user can allow it under sandbox.network.allowedDomains.</source>
        <translation>%1 Пользователь может разрешить этот узел в sandbox.network.allowedDomains.</translation>
    </message>
    <message>
        <source>Cannot connect to the upstream proxy %1: %2</source>
        <translation>Не удалось подключиться к вышестоящему прокси %1: %2</translation>
    </message>
    <message>
        <source>Cannot connect to %1: %2</source>
        <translation>Не удалось подключиться к %1: %2</translation>
    </message>
    <message>
        <source>%1 is not listed, and the command ended before anyone answered.</source>
        <translation>Узла %1 нет в списках, а команда завершилась раньше, чем кто-либо ответил.</translation>
    </message>
    <message>
        <source>%1 is not listed, and too many questions about other hosts are open.</source>
        <translation>Узла %1 нет в списках, а без ответа остаётся слишком много вопросов о других узлах.</translation>
    </message>
    <message>
        <source>%1 is not listed. %2</source>
        <translation>Узла %1 нет в списках. %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a host, *.domain, * or IP address with an optional :port.</source>
        <translation>«%1» — не узел, не *.домен, не * и не IP-адрес с необязательным :портом.</translation>
    </message>
    <message>
        <source>%1 is allowed by &quot;%2&quot; in %3.</source>
        <translation>Узел %1 разрешён записью «%2» в %3.</translation>
    </message>
    <message>
        <source>%1 is not listed, so you are asked.</source>
        <translation>Узла %1 нет в списках, поэтому вопрос задаётся вам.</translation>
    </message>
    <message>
        <source>%1 is denied by &quot;%2&quot; in sandbox.network.deniedDomains of %3.</source>
        <translation>Узел %1 запрещён записью «%2» в sandbox.network.deniedDomains в %3.</translation>
    </message>
    <message>
        <source>%1 is refused like every host until &quot;%2&quot; in sandbox.network.deniedDomains of %3 is a valid entry.</source>
        <translation>Узел %1, как и все остальные, запрещён, пока не исправлена запись «%2» в sandbox.network.deniedDomains в %3.</translation>
    </message>
    <message>
        <source>%1 leads to a private address, which the wildcard &quot;%2&quot; in %3 does not cover.</source>
        <translation>Узел %1 ведёт на частный адрес, на который шаблон «%2» в %3 не распространяется.</translation>
    </message>
    <message>
        <source>%1 is not listed, and sandbox.network.strictAllowlist is on.</source>
        <translation>Узла %1 нет в списках, а параметр sandbox.network.strictAllowlist включён.</translation>
    </message>
    <message>
        <source>%1 is not in the managed settings&apos; sandbox.network.allowedDomains, the only list that counts under allowManagedDomainsOnly.</source>
        <translation>Узла %1 нет в sandbox.network.allowedDomains настроек администратора, а при allowManagedDomainsOnly учитывается только этот список.</translation>
    </message>
    <message>
        <source>%1 is out of reach, because sandbox.network.enabled is false.</source>
        <translation>Узел %1 недоступен, так как sandbox.network.enabled имеет значение false.</translation>
    </message>
    <message>
        <source>The proxy refused a request whose header can be read in more than one way.</source>
        <translation>Прокси отклонил запрос, заголовок которого можно истолковать по-разному.</translation>
    </message>
    <message>
        <source>The proxy refused &quot;%1&quot;, which is not a valid host and port.</source>
        <translation>Прокси отклонил «%1»: это недопустимое сочетание узла и порта.</translation>
    </message>
    <message>
        <source>Port %1 belongs to an upstream proxy or to the judge.</source>
        <translation>Порт %1 принадлежит вышестоящему прокси или рецензенту.</translation>
    </message>
    <message>
        <source>The sandbox has its own localhost, and the host&apos;s port %1 is not shared with it.</source>
        <translation>У песочницы свой localhost, и порт хоста %1 для неё не открыт.</translation>
    </message>
    <message>
        <source>Blocked: connecting to %1</source>
        <translation>Заблокировано: подключение к %1</translation>
    </message>
    <message>
        <source>Blocked: looking up %1</source>
        <translation>Заблокировано: поиск адреса %1</translation>
    </message>
    <message>
        <source>Blocked: sharing %1 with the host</source>
        <translation>Заблокировано: открытие %1 для хоста</translation>
    </message>
    <message>
        <source>Blocked: a request to the proxy</source>
        <translation>Заблокировано: запрос к прокси</translation>
    </message>
    <message>
        <source>%1 was refused, because the connection could not be audited: %2</source>
        <translation>В доступе к %1 отказано, так как соединение не удалось записать в журнал аудита: %2</translation>
    </message>
    <message>
        <source>The proxy refused a SOCKS request. It takes only TCP connections to a valid host and port, without a password.</source>
        <translation>Прокси отклонил запрос SOCKS. Он принимает только соединения TCP с допустимым узлом и портом, без пароля.</translation>
    </message>
    <message>
        <source>%1 sent no valid HTTP response.</source>
        <translation>Узел %1 не прислал корректного ответа HTTP.</translation>
    </message>
    <message>
        <source>The proxy refused a request whose header is larger than %1 KiB.</source>
        <translation>Прокси отклонил запрос с заголовком больше %1 КиБ.</translation>
    </message>
    <message>
        <source>The proxy refused a request that is not valid HTTP.</source>
        <translation>Прокси отклонил некорректный запрос HTTP.</translation>
    </message>
    <message>
        <source>The proxy refused a request whose header came too slowly.</source>
        <translation>Прокси отклонил запрос, заголовок которого поступал слишком медленно.</translation>
    </message>
    <message>
        <source>The proxy refused a connection, because too many are open.</source>
        <translation>Прокси отклонил соединение, так как их открыто слишком много.</translation>
    </message>
    <message>
        <source>The program ignored the proxy, which is the only way out of the sandbox. It has to use https_proxy or ALL_PROXY.</source>
        <translation>Программа проигнорировала прокси, а это единственный выход из песочницы. Она должна использовать https_proxy или ALL_PROXY.</translation>
    </message>
    <message>
        <source>Cannot look up %1: %2</source>
        <translation>Не удалось найти адрес %1: %2</translation>
    </message>
    <message>
        <source>The upstream proxy %1 did not accept the connection.</source>
        <translation>Вышестоящий прокси %1 не принял соединение.</translation>
    </message>
    <message>
        <source>The upstream proxy %1 refused %2 with status %3.</source>
        <translation>Вышестоящий прокси %1 отказал в доступе к %2 с кодом %3.</translation>
    </message>
    <message>
        <source>The variable %1 must hold an http:// or socks5:// address.</source>
        <translation>Переменная %1 должна содержать адрес http:// или socks5://.</translation>
    </message>
    <message>
        <source>Only the command itself could reach its server, because the host&apos;s port %1 is not available: %2</source>
        <translation>Сервер команды был доступен только ей самой, так как порт хоста %1 недоступен: %2</translation>
    </message>
    <message>
        <source>The proxy takes a whole http:// or https:// address, or CONNECT for anything else.</source>
        <translation>Прокси принимает полный адрес http:// или https://, а для всего остального — CONNECT.</translation>
    </message>
    <message>
        <source>The proxy refused a request for another host inside its tunnel to %1.</source>
        <translation>Прокси отклонил запрос к другому хосту внутри туннеля к %1.</translation>
    </message>
    <message>
        <source>Cannot make a certificate for the proxy: %1</source>
        <translation>Не удалось создать сертификат для прокси: %1</translation>
    </message>
    <message>
        <source>It holds no certificate. Delete it, and Cordon makes a new one.</source>
        <translation>В нём нет сертификата. Удалите его, и Cordon создаст новый.</translation>
    </message>
    <message>
        <source>Cannot load OpenSSL: %1</source>
        <translation>Не удалось загрузить OpenSSL: %1</translation>
    </message>
    <message>
        <source>The proxy refused a request with a transfer coding other than chunked.</source>
        <translation>Прокси отклонил запрос с кодированием передачи, отличным от chunked.</translation>
    </message>
    <message>
        <source>Cannot make a secure connection to %1: %2</source>
        <translation>Не удалось установить защищённое соединение с %1: %2</translation>
    </message>
</context>
<context>
    <name>Origin</name>
    <message>
        <source>Default</source>
        <translation>По умолчанию</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Моё</translation>
    </message>
    <message>
        <source>Another tool</source>
        <translation>Другая программа</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Проект</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>Командная строка</translation>
    </message>
    <message>
        <source>Managed</source>
        <translation>Администратор</translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s) of this project wait until you trust it.</source>
        <translation>
            <numerusform>%n настройка этого проекта ждёт вашего доверия.</numerusform>
            <numerusform>%n настройки этого проекта ждут вашего доверия.</numerusform>
            <numerusform>%n настроек этого проекта ждут вашего доверия.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Overview</source>
        <translation>Обзор</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Пресеты</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Песочница</translation>
    </message>
    <message>
        <source>Toolchains</source>
        <translation>Наборы инструментов</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Команды</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Доверие</translation>
    </message>
    <message>
        <source>Approvals</source>
        <translation>Подтверждения</translation>
    </message>
    <message>
        <source>Audit log</source>
        <translation>Журнал аудита</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Запуск</translation>
    </message>
    <message>
        <source>Doctor</source>
        <translation>Диагностика</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>Учётные данные</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>Сеансы</translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>Free</source>
        <translation>Свободный</translation>
    </message>
    <message>
        <source>Commands run on the host, and nobody reviews them.</source>
        <translation>Команды выполняются на хосте, и их никто не проверяет.</translation>
    </message>
    <message>
        <source>Judged</source>
        <translation>С рецензентом</translation>
    </message>
    <message>
        <source>Commands run on the host. A model reviews them, and asks you when it is unsure.</source>
        <translation>Команды выполняются на хосте. Их проверяет модель, а если она не уверена, то спрашивает вас.</translation>
    </message>
    <message>
        <source>Approval</source>
        <translation>С подтверждением</translation>
    </message>
    <message>
        <source>Commands run on the host, and you decide on those that no rule covers.</source>
        <translation>Команды выполняются на хосте; если подходящего правила нет, решаете вы.</translation>
    </message>
    <message>
        <source>Isolated</source>
        <translation>Изолированный</translation>
    </message>
    <message>
        <source>Commands run in the sandbox, and nobody reviews them.</source>
        <translation>Команды выполняются в песочнице, и их никто не проверяет.</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>С проверкой</translation>
    </message>
    <message>
        <source>Commands run in the sandbox. A model reviews them, and asks you when it is unsure.</source>
        <translation>Команды выполняются в песочнице. Их проверяет модель, а если она не уверена, то спрашивает вас.</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>Защищённый</translation>
    </message>
    <message>
        <source>Commands run in the sandbox, and you decide on those that no rule covers.</source>
        <translation>Команды выполняются в песочнице; если подходящего правила нет, решаете вы.</translation>
    </message>
</context>
<context>
    <name>Protection</name>
    <message>
        <source>Commands are refused</source>
        <translation>Команды отклоняются</translation>
    </message>
    <message>
        <source>Cordon runs nothing until its settings load.</source>
        <translation>Cordon ничего не выполняет, пока не загрузятся его настройки.</translation>
    </message>
    <message>
        <source>Your settings match none of the presets.</source>
        <translation>Ваши настройки не совпадают ни с одним пресетом.</translation>
    </message>
    <message>
        <source>You are not protected</source>
        <translation>Вы не защищены</translation>
    </message>
    <message>
        <source>The sandbox does not work</source>
        <translation>Песочница не работает</translation>
    </message>
    <message>
        <source>The doctor names the cause and the fix.</source>
        <translation>Причину и способ исправления покажет диагностика.</translation>
    </message>
    <message>
        <source>Your protection needs attention</source>
        <translation>Защита требует внимания</translation>
    </message>
    <message>
        <source>See what to fix below.</source>
        <translation>Ниже указано, что нужно исправить.</translation>
    </message>
    <message>
        <source>Ready for your first agent</source>
        <translation>Всё готово для первого агента</translation>
    </message>
    <message>
        <source>An agent’s commands are protected only once it is connected.</source>
        <translation>Команды агента защищены только после его подключения.</translation>
    </message>
    <message>
        <source>Reviewed, but not sandboxed</source>
        <translation>С проверкой, но без песочницы</translation>
    </message>
    <message>
        <source>Your connected agents are protected</source>
        <translation>Подключённые агенты защищены</translation>
    </message>
    <message>
        <source>Sandboxed, but commands cannot be undone</source>
        <translation>Песочница работает, но команды нельзя отменить</translation>
    </message>
    <message>
        <source>This system has no write gate, so what a command deletes is gone.</source>
        <translation>В этой системе нет контроля записи, поэтому удалённое командой не вернуть.</translation>
    </message>
    <message>
        <source>“%1” runs on the host, and cannot be undone.</source>
        <translation>«%1» выполняется на хосте, и отменить это нельзя.</translation>
    </message>
    <message>
        <source>A session may use the container daemon at %1, which gives it the whole machine.</source>
        <translation>Одному из сеансов доступен демон контейнеров %1, а с ним и весь компьютер.</translation>
    </message>
    <message>
        <source>Sandboxed, with exceptions</source>
        <translation>Песочница работает, но есть исключения</translation>
    </message>
    <message>
        <source>See below what has been opened.</source>
        <translation>Ниже показано, что открыто.</translation>
    </message>
    <message>
        <source>Sandboxed, but something needs attention</source>
        <translation>Песочница работает, но кое-что требует внимания</translation>
    </message>
    <message>
        <source>An agent may be running without Cordon</source>
        <translation>Возможно, агент работает без Cordon</translation>
    </message>
</context>
<context>
    <name>RecordText</name>
    <message>
        <source>Read %1</source>
        <translation>Чтение %1</translation>
    </message>
    <message>
        <source>Write %1</source>
        <translation>Запись %1</translation>
    </message>
    <message>
        <source>Not saved: %1</source>
        <translation>Не сохранено: %1</translation>
    </message>
    <message>
        <source>Trust revoked</source>
        <translation>Доверие отозвано</translation>
    </message>
    <message>
        <source>Workspace trusted</source>
        <translation>Рабочая область стала доверенной</translation>
    </message>
    <message>
        <source>Grant revoked: %1</source>
        <translation>Разрешение отозвано: %1</translation>
    </message>
    <message>
        <source>Granted: %1</source>
        <translation>Выдано разрешение: %1</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Изменено</translation>
    </message>
    <message>
        <source>Likely blocked</source>
        <translation>Вероятно, заблокировано</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Заблокировано</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Разрешено</translation>
    </message>
    <message>
        <source>Ran on the host</source>
        <translation>На хосте</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Завершение</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Соединение</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Доверие</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>A rule</source>
        <translation>Правило</translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation>Нечего проверять</translation>
    </message>
    <message>
        <source>Review is off</source>
        <translation>Без проверки</translation>
    </message>
    <message>
        <source>Auto-allow</source>
        <translation>Авторазрешение</translation>
    </message>
    <message>
        <source>A grant</source>
        <translation>Разрешение</translation>
    </message>
    <message>
        <source>The judge</source>
        <translation>Модель-рецензент</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Вы</translation>
    </message>
    <message>
        <source>You, at a terminal</source>
        <translation>Вы, в терминале</translation>
    </message>
    <message>
        <source>You, directly</source>
        <translation>Вы, напрямую</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Нет ответа</translation>
    </message>
    <message>
        <source>Nobody to ask</source>
        <translation>Некого спросить</translation>
    </message>
    <message>
        <source>The policy</source>
        <translation>Политика</translation>
    </message>
    <message>
        <source>An error</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Ended by signal %1</source>
        <translation>Завершено сигналом %1</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>Время истекло</translation>
    </message>
    <message>
        <source>Could not run</source>
        <translation>Сбой запуска</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Не найден</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Успешно</translation>
    </message>
    <message>
        <source>Failed with status %1</source>
        <translation>Ошибка, код %1</translation>
    </message>
    <message>
        <source>Ended while waiting</source>
        <translation>Завершилась, не дождавшись</translation>
    </message>
    <message>
        <source>Leave the sandbox: %1</source>
        <translation>Выход из песочницы: %1</translation>
    </message>
    <message>
        <source>No rule</source>
        <translation>Нет правила</translation>
    </message>
    <message>
        <source>Not understood</source>
        <translation>Не распознано</translation>
    </message>
    <message>
        <source>An approver program</source>
        <translation>Программа подтверждения</translation>
    </message>
    <message>
        <source>Protected write</source>
        <translation>Защищённая запись</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Чтение</translation>
    </message>
    <message>
        <source>Credential</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Откатить</translation>
    </message>
    <message>
        <source>Only previewed</source>
        <translation>Только предпросмотр</translation>
    </message>
    <message>
        <source>You, after a preview</source>
        <translation>Вы, после предпросмотра</translation>
    </message>
    <message>
        <source>%1: back to the default</source>
        <translation>%1: возвращено значение по умолчанию</translation>
    </message>
    <message>
        <source>%1: added %2</source>
        <translation>%1: добавлено %2</translation>
    </message>
    <message>
        <source>%1: removed %2</source>
        <translation>%1: удалено %2</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Правка</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Блокировка</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Откат: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Возврат: %1</translation>
    </message>
    <message>
        <source>Saved copies removed: %1</source>
        <translation>Удалены сохранённые копии: %1</translation>
    </message>
    <message>
        <source>Gives protection away</source>
        <translation>Ослабляет защиту</translation>
    </message>
    <message numerus="yes">
        <source>The logs of %n old session(s) were removed</source>
        <translation>
            <numerusform>Удалены журналы %n старого сеанса</numerusform>
            <numerusform>Удалены журналы %n старых сеансов</numerusform>
            <numerusform>Удалены журналы %n старых сеансов</numerusform>
        </translation>
    </message>
    <message>
        <source>Denied from now on: %1</source>
        <translation>Отклонено впредь: %1</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>Отклонено</translation>
    </message>
    <message>
        <source>On the host: %1</source>
        <translation>На хосте: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln block(s)</source>
        <translation>
            <numerusform>%Ln блокировка</numerusform>
            <numerusform>%Ln блокировки</numerusform>
            <numerusform>%Ln блокировок</numerusform>
        </translation>
    </message>
    <message>
        <source>The agent&apos;s prompt</source>
        <translation>Запрос агента</translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln предупреждение</numerusform>
            <numerusform>%Ln предупреждения</numerusform>
            <numerusform>%Ln предупреждений</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rehearsal</name>
    <message>
        <source>%1 cannot be applied. %2</source>
        <translation>Нельзя применить %1. %2</translation>
    </message>
    <message>
        <source>To make exactly these changes: %1</source>
        <translation>Чтобы внести именно эти изменения: %1</translation>
    </message>
    <message>
        <source>To take them back: %1</source>
        <translation>Чтобы отменить их: %1</translation>
    </message>
    <message>
        <source>To drop them: %1</source>
        <translation>Чтобы отбросить их: %1</translation>
    </message>
    <message>
        <source>It would also change %1, outside the workspace. An apply leaves that out.</source>
        <translation>Команда изменила бы также %1 вне рабочей области. При применении это пропускается.</translation>
    </message>
    <message>
        <source>It tried to reach %1. A rehearsal has no network.</source>
        <translation>Команда пыталась обратиться к %1. При пробном запуске сети нет.</translation>
    </message>
    <message>
        <source>Rehearsal %1 ended with exit status %2. Nothing real has changed.</source>
        <translation>Пробный запуск %1 завершился с кодом %2. Настоящие файлы не изменены.</translation>
    </message>
    <message>
        <source>No rehearsal is stored.</source>
        <translation>Сохранённых пробных запусков нет.</translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s): --json lists them all.</source>
        <translation>
            <numerusform>Ещё %n файл: полный список выводит --json.</numerusform>
            <numerusform>Ещё %n файла: полный список выводит --json.</numerusform>
            <numerusform>Ещё %n файлов: полный список выводит --json.</numerusform>
        </translation>
    </message>
    <message>
        <source>Expected “list”, “show ID”, “apply ID”, “undo ID” or “discard ID”.</source>
        <translation>Ожидается «list», «show ID», «apply ID», «undo ID» или «discard ID».</translation>
    </message>
    <message>
        <source>The changes are made. To take them back: cordon rehearse undo %1</source>
        <translation>Изменения внесены. Чтобы отменить их: cordon rehearse undo %1</translation>
    </message>
    <message>
        <source>Rehearsal %1 is undone.</source>
        <translation>Изменения пробного запуска %1 отменены.</translation>
    </message>
    <message>
        <source>Rehearsal %1 is discarded.</source>
        <translation>Пробный запуск %1 отброшен.</translation>
    </message>
    <message>
        <source>See what a command would change, then apply or discard that.</source>
        <translation>Посмотреть, что изменила бы команда, а затем применить или отбросить эти изменения.</translation>
    </message>
    <message>
        <source>This step is a person&apos;s, and cannot be taken from inside the sandbox.</source>
        <translation>Этот шаг должен сделать человек; из песочницы он недоступен.</translation>
    </message>
    <message>
        <source>The workspace has been moved or replaced.</source>
        <translation>Рабочая область перемещена или заменена.</translation>
    </message>
    <message>
        <source>Nothing was changed, because later work would be lost.</source>
        <translation>Ничего не изменено, иначе была бы потеряна более поздняя работа.</translation>
    </message>
    <message>
        <source>Nothing was changed, because it could not be recorded. %1</source>
        <translation>Ничего не изменено, так как действие не удалось записать в журнал. %1</translation>
    </message>
    <message>
        <source>Rehearsal %1 has been applied already.</source>
        <translation>Пробный запуск %1 уже применён.</translation>
    </message>
    <message>
        <source>Nothing was changed, because some of the changes cannot be applied.</source>
        <translation>Ничего не изменено, так как часть изменений нельзя применить.</translation>
    </message>
    <message>
        <source>Rehearsal %1 is not applied, so there is nothing to undo.</source>
        <translation>Пробный запуск %1 не применён, поэтому отменять нечего.</translation>
    </message>
    <message>
        <source>A rehearsal that was interrupted cannot be discarded.</source>
        <translation>Прерванный пробный запуск нельзя отбросить.</translation>
    </message>
    <message>
        <source>The content is not text.</source>
        <translation>Содержимое не является текстом.</translation>
    </message>
    <message>
        <source>The content is too large to show.</source>
        <translation>Содержимое слишком велико для показа.</translation>
    </message>
    <message>
        <source>file, mode %1</source>
        <translation>файл, права %1</translation>
    </message>
    <message>
        <source>folder, mode %1</source>
        <translation>папка, права %1</translation>
    </message>
    <message>
        <source>link to %1</source>
        <translation>ссылка на %1</translation>
    </message>
    <message>
        <source>named pipe, mode %1</source>
        <translation>именованный канал, права %1</translation>
    </message>
    <message>
        <source>socket or device</source>
        <translation>сокет или устройство</translation>
    </message>
    <message>
        <source>added</source>
        <translation>добавлено</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>изменено</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>удалено</translation>
    </message>
    <message>
        <source>Through %1, git could run code outside the sandbox.</source>
        <translation>Через %1 git мог бы выполнить код вне песочницы.</translation>
    </message>
    <message>
        <source>Cannot compare this with the command&apos;s result: %1</source>
        <translation>Не удалось сравнить с результатом команды: %1</translation>
    </message>
    <message>
        <source>It was changed from outside while the command ran.</source>
        <translation>Путь изменён извне во время выполнения команды.</translation>
    </message>
    <message>
        <source>The command changes more files than the limit of %1.</source>
        <translation>Число файлов, изменяемых командой, превышает предел (%1).</translation>
    </message>
    <message>
        <source>The command writes more than the limit of %1 MiB.</source>
        <translation>Объём записанных командой данных превышает предел в %1 МиБ.</translation>
    </message>
    <message>
        <source>The command changes folders nested deeper than the limit of %1.</source>
        <translation>Команда изменяет папки, глубина вложенности которых превышает предел (%1).</translation>
    </message>
    <message>
        <source>This folder cannot be rehearsed in, because no overlay can cover the mount point %1 inside it.</source>
        <translation>Пробный запуск в этой папке невозможен: оверлей не может накрыть находящуюся в ней точку монтирования %1.</translation>
    </message>
    <message>
        <source>It lies on the way to the protected path %1.</source>
        <translation>Это часть защищённого пути %1.</translation>
    </message>
    <message>
        <source>A rename probably failed only because of the rehearsal: its overlay cannot rename a folder that already exists. A real run can.</source>
        <translation>Вероятно, переименование не удалось только из-за пробного запуска: его оверлей не может переименовать уже существующую папку. При обычном запуске это возможно.</translation>
    </message>
    <message>
        <source>A write probably failed only because of the rehearsal: its overlay cannot change a file or folder that has another owner or group than yours.</source>
        <translation>Вероятно, запись не удалась только из-за пробного запуска: его оверлей не может изменить файл или папку с чужим владельцем или группой.</translation>
    </message>
    <message>
        <source>A rehearsal needs overlays, and none could be mounted here. %1</source>
        <translation>Для пробного запуска нужны оверлеи, а смонтировать их здесь не удалось. %1</translation>
    </message>
    <message>
        <source>A rehearsal has no network.</source>
        <translation>При пробном запуске сети нет.</translation>
    </message>
    <message>
        <source>The rehearsal was not kept. %1</source>
        <translation>Пробный запуск не сохранён. %1</translation>
    </message>
    <message>
        <source>A rehearsal needs overlays, which only the Linux sandbox has.</source>
        <translation>Для пробного запуска нужны оверлеи, а они есть только в песочнице для Linux.</translation>
    </message>
    <message>
        <source>There is no rehearsal “%1”. See “cordon rehearse list”.</source>
        <translation>Пробного запуска «%1» нет. См. «cordon rehearse list».</translation>
    </message>
    <message>
        <source>This rehearsal is damaged, or a newer Cordon stored it.</source>
        <translation>Этот пробный запуск повреждён или сохранён более новой версией Cordon.</translation>
    </message>
    <message>
        <source>not applied</source>
        <translation>не применена</translation>
    </message>
    <message>
        <source>half applied</source>
        <translation>частично применена</translation>
    </message>
    <message>
        <source>applied</source>
        <translation>применена</translation>
    </message>
    <message>
        <source>half undone</source>
        <translation>частично отменена</translation>
    </message>
    <message>
        <source>undone</source>
        <translation>отменена</translation>
    </message>
    <message>
        <source>No file would change.</source>
        <translation>Ни один файл не изменится.</translation>
    </message>
    <message>
        <source>Added: %1. Changed: %2. Deleted: %3.</source>
        <translation>Добавлено: %1. Изменено: %2. Удалено: %3.</translation>
    </message>
    <message>
        <source>Cannot remove this: %1</source>
        <translation>Не удалось удалить: %1</translation>
    </message>
    <message>
        <source>It is only rehearsed, and changes nothing.</source>
        <translation>Это лишь пробный запуск, он ничего не меняет.</translation>
    </message>
    <message>
        <source>A rehearsal needs overlays, and bubblewrap %1 has none. Install bubblewrap 0.11 or newer.</source>
        <translation>Для пробного запуска нужны оверлеи, а в bubblewrap %1 их нет. Установите bubblewrap 0.11 или новее.</translation>
    </message>
    <message>
        <source>%1 was empty in the rehearsal, because it holds a mount point.</source>
        <translation>При пробном запуске каталог %1 был пуст, потому что в нём есть точка монтирования.</translation>
    </message>
    <message>
        <source>%1 was read-only in the rehearsal. A real run can write it.</source>
        <translation>При пробном запуске путь %1 был доступен только для чтения. При настоящем запуске запись возможна.</translation>
    </message>
    <message>
        <source>With undo: go on where somebody else has written since.</source>
        <translation>Вместе с undo: продолжить, даже если позже писал кто-то другой.</translation>
    </message>
    <message>
        <source>Nothing is lost: “cordon rehearse apply %1” finishes the changes, and “cordon rehearse undo %1” takes them back.</source>
        <translation>Ничего не потеряно: «cordon rehearse apply %1» завершит изменения, а «cordon rehearse undo %1» отменит их.</translation>
    </message>
    <message>
        <source>All was applied but for the files that somebody wrote meanwhile. To take it back: cordon rehearse undo %1</source>
        <translation>Применено всё, кроме файлов, которые кто-то тем временем изменил. Чтобы отменить: cordon rehearse undo %1</translation>
    </message>
    <message>
        <source>The store no longer holds what rehearsal %1 replaced.</source>
        <translation>В хранилище больше нет того, что заменил пробный запуск %1.</translation>
    </message>
</context>
<context>
    <name>Run</name>
    <message>
        <source>The command did not run, because it could not be recorded. %1</source>
        <translation>Команда не выполнена, так как её не удалось записать в журнал. %1</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>Не удалось запустить %1: %2</translation>
    </message>
    <message>
        <source>Cannot connect the command&apos;s streams: %1</source>
        <translation>Не удалось подключить потоки команды: %1</translation>
    </message>
    <message>
        <source>Refused. %1</source>
        <translation>Отклонено. %1</translation>
    </message>
    <message>
        <source>A person approved it.</source>
        <translation>Подтверждено человеком.</translation>
    </message>
    <message>
        <source>It was approved for this session.</source>
        <translation>Подтверждено на время этого сеанса.</translation>
    </message>
    <message>
        <source>The judge refused the command: %1</source>
        <translation>Рецензент отклонил команду: %1</translation>
    </message>
    <message>
        <source>This command runs without a sandbox. %1</source>
        <translation>Эта команда выполняется без песочницы. %1</translation>
    </message>
    <message>
        <source>This command stays in the sandbox, because sandbox.allowUnsandboxedCommands is false.</source>
        <translation>Эта команда остаётся в песочнице, так как sandbox.allowUnsandboxedCommands имеет значение false.</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Такой папки нет.</translation>
    </message>
    <message>
        <source>This session&apos;s workspace has been moved or replaced. Start a new session.</source>
        <translation>Рабочая область этого сеанса перемещена или заменена. Начните новый сеанс.</translation>
    </message>
    <message>
        <source>A sandboxed command cannot start here. %1</source>
        <translation>Здесь нельзя запустить команду в песочнице. %1</translation>
    </message>
    <message>
        <source>The command was stopped at its time limit of %1 s.</source>
        <translation>Команда остановлена: истекло отведённое время (%1 с).</translation>
    </message>
    <message>
        <source>%1: command not found</source>
        <translation>%1: команда не найдена</translation>
    </message>
    <message>
        <source>“cordon run” cannot start inside the sandbox. Make it the whole command, and put any cd, pipe or redirect into its --command.</source>
        <translation>«cordon run» нельзя запустить внутри песочницы. Сделайте его единственной командой, а cd, конвейеры и перенаправления поместите в его --command.</translation>
    </message>
    <message>
        <source>Only the control center starts this program. Use “cordon run”.</source>
        <translation>Эту программу запускает только центр управления. Используйте «cordon run».</translation>
    </message>
    <message>
        <source>It was approved for this project.</source>
        <translation>Команда разрешена для этого проекта.</translation>
    </message>
    <message>
        <source>Processes of this command keep running in the session. Their further output goes to “cordon logs %1”.</source>
        <translation>Процессы этой команды продолжают работать в сеансе. Их дальнейший вывод попадает в «cordon logs %1».</translation>
    </message>
    <message>
        <source>The window’s request was not understood. Restart the control center.</source>
        <translation>Запрос окна не распознан. Перезапустите центр управления.</translation>
    </message>
    <message>
        <source>A rehearsal cannot run on the real files.</source>
        <translation>Пробный запуск нельзя выполнить на настоящих файлах.</translation>
    </message>
    <message>
        <source>Your real HOME did not change: %1 is this workspace&apos;s own, and only its sandboxed commands see it.</source>
        <translation>Ваш настоящий HOME не изменился: %1 принадлежит этой рабочей области и виден только её командам в песочнице.</translation>
    </message>
    <message>
        <source>It names %1, which the rule “%2” denies, and only a sandbox could enforce that.</source>
        <translation>В команде указан путь %1, запрещённый правилом «%2», а обеспечить этот запрет может только песочница.</translation>
    </message>
    <message>
        <source>%1 stays closed, because nobody allowed it to be read.</source>
        <translation>Папка %1 остаётся закрытой: никто не разрешил её читать.</translation>
    </message>
    <message>
        <source>It lies outside the project. Its secret files, such as .env, stay hidden.</source>
        <translation>Папка находится вне проекта. Её секретные файлы, например .env, останутся скрытыми.</translation>
    </message>
    <message>
        <source>The project depends on it. Its secret files, such as .env, stay hidden.</source>
        <translation>От неё зависит проект. Её секретные файлы, например .env, останутся скрытыми.</translation>
    </message>
    <message>
        <source>%1 stays closed. %2</source>
        <translation>Папка %1 остаётся закрытой. %2</translation>
    </message>
    <message>
        <source>A run needs %1 free file descriptors. Raise the limit with “ulimit -n”.</source>
        <translation>Для запуска нужны свободные файловые дескрипторы: %1. Увеличьте предел командой «ulimit -n».</translation>
    </message>
    <message>
        <source>A sandboxed command cannot start, because the system&apos;s programs are hidden. %1 To close what lies outside the project, set sandbox.filesystem.readScope to “minimal” instead.</source>
        <translation>Команда в песочнице не может запуститься, потому что системные программы скрыты. %1 Чтобы закрыть всё за пределами проекта, вместо этого задайте для sandbox.filesystem.readScope значение «minimal».</translation>
    </message>
    <message>
        <source>The processes that the command left running were ended with it. To keep a server running, start it as the whole command of “cordon run --background”.</source>
        <translation>Процессы, оставленные командой, завершены вместе с ней. Чтобы сервер продолжал работать, запустите его как единственную команду в «cordon run --background».</translation>
    </message>
    <message>
        <source>lsof and fuser cannot see into other runs. Port %1 belongs to process %2 (%3). End it with “kill %2” or “cordon stop %4”.</source>
        <translation>lsof и fuser не видят другие запуски. Порт %1 принадлежит процессу %2 (%3). Завершите его командой «kill %2» или «cordon stop %4».</translation>
    </message>
    <message>
        <source>%1 The judge gave no verdict. %2</source>
        <translation>%1 Рецензент не вынес решения. %2</translation>
    </message>
</context>
<context>
    <name>Running</name>
    <message>
        <source>This command takes no arguments.</source>
        <translation>Эта команда не принимает аргументов.</translation>
    </message>
    <message>
        <source>in the background</source>
        <translation>в фоне</translation>
    </message>
    <message>
        <source>in the foreground</source>
        <translation>на переднем плане</translation>
    </message>
    <message>
        <source>ended with %1</source>
        <translation>завершена с кодом %1</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>прервана</translation>
    </message>
    <message>
        <source>sandbox</source>
        <translation>песочница</translation>
    </message>
    <message>
        <source>host</source>
        <translation>хост</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Место</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Агент</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Рабочая область</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>No command is running.</source>
        <translation>Выполняющихся команд нет.</translation>
    </message>
    <message numerus="yes">
        <source>%n earlier byte(s) of output are no longer kept.</source>
        <translation>
            <numerusform>Начало вывода (%n байт) больше не хранится.</numerusform>
            <numerusform>Начало вывода (%n байта) больше не хранится.</numerusform>
            <numerusform>Начало вывода (%n байт) больше не хранится.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the ID of one run.</source>
        <translation>Укажите ID одного запуска.</translation>
    </message>
    <message>
        <source>Choose either --follow or --json.</source>
        <translation>Выберите либо --follow, либо --json.</translation>
    </message>
    <message>
        <source>Run %1 is in the foreground: its output goes to its caller.</source>
        <translation>Запуск %1 идёт на переднем плане: его вывод получает вызвавшая программа.</translation>
    </message>
    <message>
        <source>Stopped run %1.</source>
        <translation>Запуск %1 остановлен.</translation>
    </message>
    <message>
        <source>Run %1 had already ended.</source>
        <translation>Запуск %1 уже завершился.</translation>
    </message>
    <message>
        <source>List the commands that are running.</source>
        <translation>Показать выполняющиеся команды.</translation>
    </message>
    <message>
        <source>Include the background runs that have ended.</source>
        <translation>Показать и завершившиеся фоновые запуски.</translation>
    </message>
    <message>
        <source>Print the latest output of a background run.</source>
        <translation>Показать последний вывод фонового запуска.</translation>
    </message>
    <message>
        <source>Keep printing until the run ends.</source>
        <translation>Продолжать вывод до завершения запуска.</translation>
    </message>
    <message>
        <source>Stop a running command and all that it started.</source>
        <translation>Остановить выполняющуюся команду и всё, что она запустила.</translation>
    </message>
    <message>
        <source>Once the command is allowed, print its ID and leave it running.</source>
        <translation>Когда команда будет разрешена, вывести её ID и оставить её выполняться.</translation>
    </message>
    <message>
        <source>With --background: go on reading this pipe or file.</source>
        <translation>С --background: продолжать читать этот канал или файл.</translation>
    </message>
    <message>
        <source>With --background: print JSON.</source>
        <translation>С --background: вывести JSON.</translation>
    </message>
    <message>
        <source>--json and --keep-stdin need --background. See also --report.</source>
        <translation>Для --json и --keep-stdin нужен --background. См. также --report.</translation>
    </message>
    <message>
        <source>Cannot start the background process: %1</source>
        <translation>Не удалось запустить фоновый процесс: %1</translation>
    </message>
    <message>
        <source>Cannot read the run&apos;s output: %1</source>
        <translation>Не удалось прочитать вывод запуска: %1</translation>
    </message>
    <message>
        <source>The run&apos;s output is damaged, or a newer Cordon wrote it.</source>
        <translation>Вывод запуска повреждён или записан более новой версией Cordon.</translation>
    </message>
    <message>
        <source>Cannot store the run&apos;s output: %1</source>
        <translation>Не удалось сохранить вывод запуска: %1</translation>
    </message>
    <message>
        <source>Run %1 belongs to another container. Stop it from there.</source>
        <translation>Запуск %1 относится к другому контейнеру. Остановите его оттуда.</translation>
    </message>
    <message>
        <source>Cannot stop run %1: %2</source>
        <translation>Не удалось остановить запуск %1: %2</translation>
    </message>
    <message>
        <source>Several runs start with “%1”. Give more of the ID.</source>
        <translation>С «%1» начинаются ID нескольких запусков. Укажите больше символов.</translation>
    </message>
    <message>
        <source>There is no run “%1”. See “cordon ps --all”.</source>
        <translation>Запуска «%1» нет. См. «cordon ps --all».</translation>
    </message>
    <message>
        <source>Run %1 did not stop.</source>
        <translation>Запуск %1 не остановился.</translation>
    </message>
    <message>
        <source>Cannot add the command to the list of runs: %1</source>
        <translation>Не удалось добавить команду в список запусков: %1</translation>
    </message>
    <message>
        <source>left running</source>
        <translation>остались процессы</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Порты</translation>
    </message>
    <message>
        <source>With --session: end what is left running when the calling program ends.</source>
        <translation>С --session: завершить всё оставшееся, когда завершится вызвавшая программа.</translation>
    </message>
    <message>
        <source>The list of runs cannot be seen from inside this sandbox. Only a command of a named session can see it, on Linux.</source>
        <translation>Список запусков не виден из этой песочницы. Его видит только команда именованного сеанса, в Linux.</translation>
    </message>
</context>
<context>
    <name>SandboxPage</name>
    <message>
        <source>General</source>
        <translation>Общие</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Файлы</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Сеть</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Окружение</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>Учётные данные</translation>
    </message>
</context>
<context>
    <name>Secrets</name>
    <message>
        <source>Cordon refused this tool, because it would show a secret in %1.</source>
        <translation>Cordon отклонил вызов инструмента: он показал бы секрет из %1.</translation>
    </message>
    <message>
        <source>Run cat, grep or sed as a shell command: there, only the secret values are masked.</source>
        <translation>Запустите cat, grep или sed как команду оболочки: там маскируются только секретные значения.</translation>
    </message>
    <message>
        <source>Refused: %1 stands for a secret that Cordon hid, and is not its value. Let the program read the variable, and change other lines of the file without rewriting this one.</source>
        <translation>Отклонено: %1 заменяет секрет, который скрыл Cordon, и не является его значением. Пусть программа сама прочитает переменную, а другие строки файла меняйте, не перезаписывая эту.</translation>
    </message>
    <message>
        <source>The list of masked values is damaged, or a newer Cordon wrote it. Delete it to start a new one.</source>
        <translation>Список маскируемых значений повреждён или записан более новой версией Cordon. Удалите его, чтобы начать новый.</translation>
    </message>
    <message>
        <source>Cannot save the list of masked values: %1</source>
        <translation>Не удалось сохранить список маскируемых значений: %1</translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>A newer version of Cordon wrote this file.</source>
        <translation>Этот файл записан более новой версией Cordon.</translation>
    </message>
    <message>
        <source>This session&apos;s file is damaged. Delete it, or use another session.</source>
        <translation>Файл этого сеанса повреждён. Удалите его или используйте другой сеанс.</translation>
    </message>
    <message>
        <source>A session&apos;s id can have at most %1 characters.</source>
        <translation>Число символов в идентификаторе сеанса не может превышать %1.</translation>
    </message>
    <message>
        <source>Cannot record the session: %1</source>
        <translation>Не удалось записать сеанс: %1</translation>
    </message>
    <message>
        <source>The workspace of session “%1”, %2, is gone. Start a new session.</source>
        <translation>Рабочей области сеанса «%1» (%2) больше нет. Начните новый сеанс.</translation>
    </message>
    <message>
        <source>Cannot end the session&apos;s grants: %1</source>
        <translation>Не удалось отозвать разрешения сеанса: %1</translation>
    </message>
</context>
<context>
    <name>Sessions</name>
    <message>
        <source>Last active</source>
        <translation>Последняя активность</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Команды</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Файлы</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Узлы</translation>
    </message>
    <message>
        <source>Refusals</source>
        <translation>Отказы</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Выполняется</translation>
    </message>
    <message>
        <source>There is no session yet.</source>
        <translation>Сеансов пока нет.</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Сеанс</translation>
    </message>
    <message>
        <source>Allowed: %1. Refused: %2.</source>
        <translation>Разрешено: %1. Отклонено: %2.</translation>
    </message>
    <message>
        <source>Session %1 has ended. Runs stopped: %2. Grants ended: %3.</source>
        <translation>Сеанс %1 завершён. Остановлено запусков: %2. Отозвано разрешений: %3.</translation>
    </message>
    <message>
        <source>Expected no argument, “show ID” or “end ID”.</source>
        <translation>Ожидалось «show ID», «end ID» или вызов без аргументов.</translation>
    </message>
    <message>
        <source>Show what each session did, or end one.</source>
        <translation>Показать, что сделал каждый сеанс, или завершить один из них.</translation>
    </message>
    <message>
        <source>List every session, and not just the latest 20.</source>
        <translation>Показать все сеансы, а не только последние 20.</translation>
    </message>
    <message>
        <source>There is no session “%1”. See “cordon sessions”.</source>
        <translation>Сеанса «%1» нет. См. «cordon sessions».</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>Учётные данные</translation>
    </message>
    <message>
        <source>Several sessions start with “%1”. Give more of the ID.</source>
        <translation>С «%1» начинаются несколько сеансов. Укажите ID полнее.</translation>
    </message>
</context>
<context>
    <name>SettingKeys</name>
    <message>
        <source>Run commands in the sandbox</source>
        <translation>Выполнять команды в песочнице</translation>
    </message>
    <message>
        <source>When off, commands run on the host with all of your access.</source>
        <translation>Если выключено, команды выполняются на хосте со всеми вашими правами.</translation>
    </message>
    <message>
        <source>Refuse commands when the sandbox cannot start</source>
        <translation>Отклонять команды, если песочница не запускается</translation>
    </message>
    <message>
        <source>When off, they run on the host instead, and each run says so.</source>
        <translation>Если выключено, они выполняются на хосте, и об этом сообщается при каждом запуске.</translation>
    </message>
    <message>
        <source>Let commands ask to leave the sandbox</source>
        <translation>Разрешить запросы на выход из песочницы</translation>
    </message>
    <message>
        <source>A person answers each time. When off, such requests and excluded commands run in the sandbox.</source>
        <translation>Каждый раз отвечает человек. Если выключено, такие запросы и исключённые команды выполняются в песочнице.</translation>
    </message>
    <message>
        <source>Skip review for sandboxed commands</source>
        <translation>Не проверять команды в песочнице</translation>
    </message>
    <message>
        <source>Deny and ask rules still apply.</source>
        <translation>Правила запрета и подтверждения продолжают действовать.</translation>
    </message>
    <message>
        <source>Commands that run outside the sandbox</source>
        <translation>Команды, выполняемые вне песочницы</translation>
    </message>
    <message>
        <source>They are reviewed as usual, and every part of a command must match. A convenience, not a boundary.</source>
        <translation>Они проверяются как обычно, и совпасть должна каждая часть команды. Это удобство, а не рубеж защиты.</translation>
    </message>
    <message>
        <source>Path of bubblewrap</source>
        <translation>Путь к bubblewrap</translation>
    </message>
    <message>
        <source>Leave it empty to use the system&apos;s.</source>
        <translation>Оставьте пустым, чтобы использовать системный.</translation>
    </message>
    <message>
        <source>Variables to copy into the sandbox</source>
        <translation>Переменные, копируемые в песочницу</translation>
    </message>
    <message>
        <source>Names only. PATH, HOME, TMPDIR, TEMP and TMP are set by Cordon.</source>
        <translation>Только имена. PATH, HOME, TMPDIR, TEMP и TMP задаёт Cordon.</translation>
    </message>
    <message>
        <source>Access to the workspace</source>
        <translation>Доступ к рабочей области</translation>
    </message>
    <message>
        <source>Whether commands may change the workspace&apos;s files.</source>
        <translation>Могут ли команды изменять файлы рабочей области.</translation>
    </message>
    <message>
        <source>What commands can read</source>
        <translation>Что могут читать команды</translation>
    </message>
    <message>
        <source>More writable paths</source>
        <translation>Дополнительные пути для записи</translation>
    </message>
    <message>
        <source>Commands may write here, besides the workspace and temporary folders.</source>
        <translation>Команды могут записывать сюда, помимо рабочей области и временных папок.</translation>
    </message>
    <message>
        <source>Readable exceptions</source>
        <translation>Исключения для чтения</translation>
    </message>
    <message>
        <source>Paths that stay readable inside an unreadable one.</source>
        <translation>Пути, которые остаются доступными для чтения внутри закрытого пути.</translation>
    </message>
    <message>
        <source>Read-only paths</source>
        <translation>Пути только для чтения</translation>
    </message>
    <message>
        <source>Commands cannot change these, even inside the workspace.</source>
        <translation>Команды не могут изменять их даже внутри рабочей области.</translation>
    </message>
    <message>
        <source>Unreadable paths</source>
        <translation>Пути, закрытые для чтения</translation>
    </message>
    <message>
        <source>Commands cannot read these. Common credentials are unreadable already.</source>
        <translation>Команды не могут их читать. Типичные места хранения учётных данных уже закрыты.</translation>
    </message>
    <message>
        <source>Allow network access</source>
        <translation>Разрешить доступ к сети</translation>
    </message>
    <message>
        <source>When off, no host or port is reachable and nothing is asked, whatever is listed.</source>
        <translation>Если выключено, все узлы и порты недоступны независимо от списков, а вопросы не задаются.</translation>
    </message>
    <message>
        <source>Allowed hosts</source>
        <translation>Разрешённые узлы</translation>
    </message>
    <message>
        <source>A host, *.example.com, * or an IP address, each with an optional port.</source>
        <translation>Узел, *.example.com, * или IP-адрес; можно указать порт.</translation>
    </message>
    <message>
        <source>Denied hosts</source>
        <translation>Запрещённые узлы</translation>
    </message>
    <message>
        <source>A denied host is refused even if it is also allowed.</source>
        <translation>Запрещённый узел недоступен, даже если он есть среди разрешённых.</translation>
    </message>
    <message>
        <source>Refuse unlisted hosts without asking</source>
        <translation>Отклонять узлы вне списков без подтверждения</translation>
    </message>
    <message>
        <source>When off, the first connection to an unlisted host asks you.</source>
        <translation>Если выключено, при первом подключении к узлу вне списков вам задаётся вопрос.</translation>
    </message>
    <message>
        <source>Allow only the administrator&apos;s hosts</source>
        <translation>Разрешать только узлы администратора</translation>
    </message>
    <message>
        <source>No other settings file and no approval adds a host.</source>
        <translation>Другие файлы настроек и подтверждения не добавляют узлов.</translation>
    </message>
    <message>
        <source>Local ports</source>
        <translation>Локальные порты</translation>
    </message>
    <message>
        <source>Commands reach your services on these ports, and you reach the servers that they start there.</source>
        <translation>На этих портах командам доступны ваши службы, а вам — запущенные командами серверы.</translation>
    </message>
    <message>
        <source>Open all local ports</source>
        <translation>Открыть все локальные порты</translation>
    </message>
    <message>
        <source>Commands reach every service on your loopback, except an upstream proxy and a local judge.</source>
        <translation>Командам доступны все службы на вашем loopback, кроме вышестоящего прокси и локального рецензента.</translation>
    </message>
    <message>
        <source>Unix sockets</source>
        <translation>Сокеты Unix</translation>
    </message>
    <message>
        <source>Sockets of the host that commands may connect to.</source>
        <translation>Сокеты хоста, к которым могут подключаться команды.</translation>
    </message>
    <message>
        <source>Open all Unix sockets</source>
        <translation>Открыть все сокеты Unix</translation>
    </message>
    <message>
        <source>Many of the host&apos;s sockets can start programs outside the sandbox.</source>
        <translation>Через многие сокеты хоста можно запускать программы вне песочницы.</translation>
    </message>
    <message>
        <source>Upstream HTTP proxy port</source>
        <translation>Порт вышестоящего прокси HTTP</translation>
    </message>
    <message>
        <source>A proxy on your loopback, used after Cordon&apos;s own filter. 0 is none.</source>
        <translation>Прокси на вашем loopback, применяемый после фильтра Cordon. 0 — не использовать.</translation>
    </message>
    <message>
        <source>Upstream SOCKS proxy port</source>
        <translation>Порт вышестоящего прокси SOCKS</translation>
    </message>
    <message>
        <source>Toolchain discovery</source>
        <translation>Поиск наборов инструментов</translation>
    </message>
    <message>
        <source>Finds toolchains from PATH without running them.</source>
        <translation>Находит наборы инструментов по PATH, не запуская их.</translation>
    </message>
    <message>
        <source>Toolchains to enable</source>
        <translation>Включённые наборы инструментов</translation>
    </message>
    <message>
        <source>Limits discovery to these names. When it is not set, all are enabled.</source>
        <translation>Ограничивает поиск этими именами. Если не задано, включены все.</translation>
    </message>
    <message>
        <source>More toolchain folders</source>
        <translation>Дополнительные папки наборов инструментов</translation>
    </message>
    <message>
        <source>Mounted read-only and not added to PATH. An unreadable path stays unreadable.</source>
        <translation>Монтируются только для чтения и не добавляются в PATH. Закрытый для чтения путь остаётся закрытым.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Проверка</translation>
    </message>
    <message>
        <source>What happens to a command that no rule decides: it runs, a model judges it, or you are asked.</source>
        <translation>Что происходит с командой, для которой нет правила: она выполняется, её оценивает модель или решаете вы.</translation>
    </message>
    <message>
        <source>Allowed commands</source>
        <translation>Разрешённые команды</translation>
    </message>
    <message>
        <source>These run without a question. A rule is a prefix, or a pattern with *.</source>
        <translation>Выполняются без подтверждения. Правило — это начало команды или шаблон с *.</translation>
    </message>
    <message>
        <source>Denied commands</source>
        <translation>Запрещённые команды</translation>
    </message>
    <message>
        <source>These are refused in every mode.</source>
        <translation>Отклоняются в любом режиме.</translation>
    </message>
    <message>
        <source>Commands that always ask</source>
        <translation>Команды с подтверждением</translation>
    </message>
    <message>
        <source>These go to a person in every mode.</source>
        <translation>В любом режиме решает человек.</translation>
    </message>
    <message>
        <source>Judge&apos;s provider</source>
        <translation>Провайдер модели</translation>
    </message>
    <message>
        <source>Any OpenAI-compatible server, or Anthropic.</source>
        <translation>Любой сервер, совместимый с OpenAI, или Anthropic.</translation>
    </message>
    <message>
        <source>Judge&apos;s address</source>
        <translation>Адрес модели</translation>
    </message>
    <message>
        <source>The base URL of the API, such as http://localhost:11434/v1.</source>
        <translation>Базовый URL для API, например http://localhost:11434/v1.</translation>
    </message>
    <message>
        <source>Variable that holds the API key</source>
        <translation>Переменная с ключом API</translation>
    </message>
    <message>
        <source>The variable&apos;s name, never the key itself.</source>
        <translation>Имя переменной, но не сам ключ.</translation>
    </message>
    <message>
        <source>Judge&apos;s model</source>
        <translation>Модель</translation>
    </message>
    <message>
        <source>The model that reviews commands.</source>
        <translation>Модель, которая проверяет команды.</translation>
    </message>
    <message>
        <source>Models that a project may pick</source>
        <translation>Модели, доступные проекту</translation>
    </message>
    <message>
        <source>A trusted project may choose its judge among these.</source>
        <translation>Доверенный проект может выбрать рецензента из этого списка.</translation>
    </message>
    <message>
        <source>Seconds to wait for the judge</source>
        <translation>Ожидание рецензента, в секундах</translation>
    </message>
    <message>
        <source>With no verdict in time, you are asked.</source>
        <translation>Если вердикт не получен вовремя, вопрос задаётся вам.</translation>
    </message>
    <message>
        <source>Seconds to wait for an answer</source>
        <translation>Ожидание ответа, в секундах</translation>
    </message>
    <message>
        <source>With no answer in time, the request is refused.</source>
        <translation>Если ответ не получен вовремя, запрос отклоняется.</translation>
    </message>
    <message>
        <source>Most processes in a session</source>
        <translation>Предел числа процессов в сеансе</translation>
    </message>
    <message>
        <source>On Linux, the command that takes a session past this is ended. Threads count too.</source>
        <translation>В Linux команда, из-за которой сеанс превышает это число, завершается. Потоки тоже учитываются.</translation>
    </message>
    <message>
        <source>Let commands use the GPU</source>
        <translation>Разрешить командам использовать GPU</translation>
    </message>
    <message>
        <source>On Linux, opens /dev/nvidia*, /dev/dri and /dev/kfd. A fault in their driver can let a command out of the sandbox.</source>
        <translation>В Linux открывает /dev/nvidia*, /dev/dri и /dev/kfd. Ошибка в их драйвере может выпустить команду из песочницы.</translation>
    </message>
    <message>
        <source>The whole host except secrets; the same with HOME closed, but for the workspace, toolchains and settings; or only system folders, the workspace, toolchains and listed paths.</source>
        <translation>Весь компьютер, кроме секретов; то же, но в HOME видны лишь рабочая область, инструменты и настройки; либо только системные папки, рабочая область, инструменты и указанные пути.</translation>
    </message>
    <message>
        <source>Read as you without asking</source>
        <translation>Чтение от вашего имени без подтверждения</translation>
    </message>
    <message>
        <source>Repositories and registries, as HOST[:PORT][/PATH]. Commands never see the credential.</source>
        <translation>Репозитории и реестры в виде HOST[:PORT][/PATH]. Команды никогда не видят учётных данных.</translation>
    </message>
    <message>
        <source>Write as you without asking</source>
        <translation>Запись от вашего имени без подтверждения</translation>
    </message>
    <message>
        <source>As HOST[:PORT][/PATH]. It includes reading. What is irreversible still asks.</source>
        <translation>В виде HOST[:PORT][/PATH]. Включает чтение. О необратимых действиях всё равно будет задан вопрос.</translation>
    </message>
    <message>
        <source>Variables to lend</source>
        <translation>Предоставляемые переменные</translation>
    </message>
    <message>
        <source>As NAME=HOST[:PORT]. Commands get a stand-in, which becomes the real value in a header for that host.</source>
        <translation>В виде NAME=HOST[:PORT]. Команды получают заменитель, который в заголовке для этого хоста становится настоящим значением.</translation>
    </message>
    <message>
        <source>Gigabytes kept for undo</source>
        <translation>Гигабайты для отмены</translation>
    </message>
    <message>
        <source>Past this size, the oldest runs can no longer be undone.</source>
        <translation>Сверх этого размера самые старые запуски уже нельзя отменить.</translation>
    </message>
    <message>
        <source>Days for which a run can be undone</source>
        <translation>Сколько дней запуск можно отменить</translation>
    </message>
    <message>
        <source>The saved copies of older runs are removed.</source>
        <translation>Сохранённые копии более старых запусков удаляются.</translation>
    </message>
    <message>
        <source>Starter rules</source>
        <translation>Начальные правила</translation>
    </message>
    <message>
        <source>Skip review only where undo works</source>
        <translation>Пропускать проверку, только если работает отмена</translation>
    </message>
    <message>
        <source>Wherever a command&apos;s changes cannot be undone, you are asked although review is off.</source>
        <translation>Там, где изменения команды нельзя отменить, вас спросят, даже если проверка выключена.</translation>
    </message>
    <message>
        <source>Groups of built-in rules. Your own deny and ask rules come before them.</source>
        <translation>Группы встроенных правил. Ваши правила запрета и подтверждения важнее их.</translation>
    </message>
    <message>
        <source>How much the judge thinks</source>
        <translation>Сколько рецензент размышляет</translation>
    </message>
    <message>
        <source>For a reasoning model. Less is quicker, and not every model takes every level.</source>
        <translation>Для рассуждающей модели. Чем меньше, тем быстрее; не каждая модель принимает все уровни.</translation>
    </message>
    <message>
        <source>Tokens for the judge&apos;s reply</source>
        <translation>Токены на ответ рецензента</translation>
    </message>
    <message>
        <source>Its thinking counts too. If they run out, you are asked.</source>
        <translation>Размышления тоже учитываются. Если токены закончатся, спросят вас.</translation>
    </message>
</context>
<context>
    <name>SettingValue</name>
    <message>
        <source>On</source>
        <translation>Включено</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Выключено</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Read and write</source>
        <translation>Чтение и запись</translation>
    </message>
    <message>
        <source>Read only</source>
        <translation>Только чтение</translation>
    </message>
    <message>
        <source>The whole host</source>
        <translation>Весь хост</translation>
    </message>
    <message>
        <source>Only what is needed</source>
        <translation>Только необходимое</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Автоматически</translation>
    </message>
    <message>
        <source>It runs</source>
        <translation>Выполнять</translation>
    </message>
    <message>
        <source>A model judges it</source>
        <translation>Спрашивать модель</translation>
    </message>
    <message>
        <source>You are asked</source>
        <translation>Спрашивать вас</translation>
    </message>
    <message>
        <source>OpenAI-compatible</source>
        <translation>Совместимый с OpenAI</translation>
    </message>
    <message>
        <source>The project and its tools</source>
        <translation>Проект и его инструменты</translation>
    </message>
    <message>
        <source>As the server decides</source>
        <translation>Как решит сервер</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>Нисколько</translation>
    </message>
    <message>
        <source>A little</source>
        <translation>Немного</translation>
    </message>
    <message>
        <source>Moderately</source>
        <translation>Умеренно</translation>
    </message>
    <message>
        <source>A lot</source>
        <translation>Много</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Expected “{”: the file must hold one JSON object, saved as UTF-8.</source>
        <translation>Ожидается «{»: файл должен содержать один объект JSON в кодировке UTF-8.</translation>
    </message>
    <message>
        <source>Unexpected text after the closing “}”.</source>
        <translation>Лишний текст после закрывающей «}».</translation>
    </message>
    <message>
        <source>The file ends before its brackets are closed.</source>
        <translation>Файл кончается раньше, чем закрыты скобки.</translation>
    </message>
    <message>
        <source>This comment is never closed.</source>
        <translation>Этот комментарий не закрыт.</translation>
    </message>
    <message>
        <source>This string is not closed on its line, or holds a control character.</source>
        <translation>Эта строка не закрыта до конца строки файла или содержит управляющий символ.</translation>
    </message>
    <message>
        <source>This string is not UTF-8, or holds a bad escape. Write a backslash twice.</source>
        <translation>Эта строка не в UTF-8 или содержит неверное экранирование. Обратную косую черту нужно удваивать.</translation>
    </message>
    <message>
        <source>Expected a value. Text goes in straight double quotes.</source>
        <translation>Ожидается значение. Текст заключается в прямые двойные кавычки.</translation>
    </message>
    <message>
        <source>Expected a key in straight double quotes.</source>
        <translation>Ожидается ключ в прямых двойных кавычках.</translation>
    </message>
    <message>
        <source>Expected “:” after the key.</source>
        <translation>После ключа ожидается «:».</translation>
    </message>
    <message>
        <source>The file is nested more than %1 levels deep.</source>
        <translation>Глубина вложенности в файле превышает %1.</translation>
    </message>
    <message>
        <source>Expected “,” or “%1”.</source>
        <translation>Ожидается «,» или «%1».</translation>
    </message>
    <message>
        <source>%1 is not a setting.</source>
        <translation>Параметра %1 не существует.</translation>
    </message>
    <message>
        <source>The managed settings lock %1.</source>
        <translation>Параметр %1 заблокирован настройками администратора.</translation>
    </message>
    <message>
        <source>Another program changed this file, so it was not saved.</source>
        <translation>Этот файл изменён другой программой, поэтому он не сохранён.</translation>
    </message>
    <message>
        <source>“%1” is not a value for %2.</source>
        <translation>«%1» — недопустимое значение для %2.</translation>
    </message>
    <message>
        <source>%1 is not a list.</source>
        <translation>Параметр %1 не является списком.</translation>
    </message>
    <message>
        <source>%1 is another tool&apos;s setting, which Cordon lacks.</source>
        <translation>%1 — параметр другой программы, в Cordon такого нет.</translation>
    </message>
    <message>
        <source>%1 is up to the managed settings.</source>
        <translation>Параметр %1 определяется настройками администратора.</translation>
    </message>
    <message>
        <source>Cordon has no rule like “%2” of %1.</source>
        <translation>В Cordon нет аналога правила «%2» из %1.</translation>
    </message>
    <message>
        <source>%1 is ignored: only the managed settings may set it.</source>
        <translation>Параметр %1 игнорируется: его можно задать только в настройках администратора.</translation>
    </message>
    <message>
        <source>%1 is not taken from another tool&apos;s settings. “cordon config import” brings it over.</source>
        <translation>Параметр %1 не берётся из настроек другой программы. Перенести его можно командой «cordon config import».</translation>
    </message>
    <message>
        <source>%1 is ignored: the managed settings lock it.</source>
        <translation>Параметр %1 игнорируется: он заблокирован настройками администратора.</translation>
    </message>
    <message>
        <source>%1 is ignored: a project cannot set it.</source>
        <translation>Параметр %1 игнорируется: проект не может его задавать.</translation>
    </message>
    <message>
        <source>%1 is ignored: a project can only make it stricter.</source>
        <translation>Параметр %1 игнорируется: проект может только ужесточить его.</translation>
    </message>
    <message>
        <source>%1 is ignored: a project can only pick one of your guard.judge.models.</source>
        <translation>Параметр %1 игнорируется: проект может выбрать модель только из вашего списка guard.judge.models.</translation>
    </message>
    <message>
        <source>%1 is withheld: the workspace changed after you trusted it. See “cordon trust diff”.</source>
        <translation>Параметр %1 приостановлен: рабочая область изменилась после того, как стала доверенной. См. «cordon trust diff».</translation>
    </message>
    <message>
        <source>%1 is withheld until you trust the workspace. See “cordon trust show”.</source>
        <translation>Параметр %1 приостановлен, пока рабочая область не станет доверенной. См. «cordon trust show».</translation>
    </message>
    <message>
        <source>%1 cannot add a name that another settings file leaves out.</source>
        <translation>%1 не может добавить имя, которое не включено в другом файле настроек.</translation>
    </message>
    <message>
        <source>%1 cannot open “%2”: the managed settings deny it.</source>
        <translation>%1 не может открыть «%2»: это запрещено настройками администратора.</translation>
    </message>
    <message>
        <source>%1 cannot add hosts such as “%2”: only those of the managed settings count.</source>
        <translation>%1 не может добавлять такие узлы, как «%2»: учитываются только узлы из настроек администратора.</translation>
    </message>
    <message>
        <source>%1 refuses %2, which holds the judge&apos;s key.</source>
        <translation>%1 не принимает переменную %2: в ней хранится ключ рецензента.</translation>
    </message>
    <message>
        <source>version must be a number, such as %1.</source>
        <translation>Значение version должно быть числом, например %1.</translation>
    </message>
    <message>
        <source>This file has format version %1, and this Cordon reads up to %2. Update Cordon.</source>
        <translation>Версия формата этого файла — %1, а этот Cordon читает версии не выше %2. Обновите Cordon.</translation>
    </message>
    <message>
        <source>%1 must be an object in braces.</source>
        <translation>Значение %1 должно быть объектом в фигурных скобках.</translation>
    </message>
    <message>
        <source>%1 can only be &quot;%2&quot;.</source>
        <translation>%1 может иметь только значение &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>%1 is set more than once in this file. The last value counts.</source>
        <translation>Параметр %1 задан в этом файле несколько раз. Действует последнее значение.</translation>
    </message>
    <message>
        <source>%1 must be a list in square brackets.</source>
        <translation>Значение %1 должно быть списком в квадратных скобках.</translation>
    </message>
    <message>
        <source>%1 appears more than once in this file. Each of the lists counts.</source>
        <translation>Параметр %1 встречается в этом файле несколько раз. Учитываются все списки.</translation>
    </message>
    <message>
        <source>“%2” in %1 holds an invisible character, so it may not match what you meant.</source>
        <translation>Запись «%2» в %1 содержит невидимый символ и может не совпасть с тем, что вы имели в виду.</translation>
    </message>
    <message>
        <source>%1 holds “%2”, which is not a whole Bash(…) rule.</source>
        <translation>%1 содержит «%2», а это не полное правило Bash(…).</translation>
    </message>
    <message>
        <source>%1 has no effect as one key. Nest its parts as objects.</source>
        <translation>%1 не действует как единый ключ. Запишите его части вложенными объектами.</translation>
    </message>
    <message>
        <source>%1 is not a setting. Did you mean %2?</source>
        <translation>Параметра %1 не существует. Возможно, имелся в виду %2?</translation>
    </message>
    <message>
        <source>There is no such settings file.</source>
        <translation>Такого файла настроек нет.</translation>
    </message>
    <message>
        <source>%1 must be text in double quotes.</source>
        <translation>Значение %1 должно быть текстом в двойных кавычках.</translation>
    </message>
    <message>
        <source>%1 must be the name of a variable, never the key itself.</source>
        <translation>Значение %1 должно быть именем переменной, но не самим ключом.</translation>
    </message>
    <message>
        <source>%1 must be an absolute path.</source>
        <translation>Значение %1 должно быть абсолютным путём.</translation>
    </message>
    <message>
        <source>%1 must start with http:// or https://.</source>
        <translation>Значение %1 должно начинаться с http:// или https://.</translation>
    </message>
    <message>
        <source>%1 must be one of: %2.</source>
        <translation>Допустимые значения %1: %2.</translation>
    </message>
    <message>
        <source>%1 must be true or false, without quotes.</source>
        <translation>Значение %1 должно быть true или false, без кавычек.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3.</source>
        <translation>Значение %1 должно быть целым числом от %2 до %3.</translation>
    </message>
    <message>
        <source>Each item of %1 must be a whole number from %2 to %3.</source>
        <translation>Каждый элемент %1 должен быть целым числом от %2 до %3.</translation>
    </message>
    <message>
        <source>Each item of %1 must be text in double quotes.</source>
        <translation>Каждый элемент %1 должен быть текстом в двойных кавычках.</translation>
    </message>
    <message>
        <source>An item of %1 holds a NUL character.</source>
        <translation>Элемент %1 содержит символ NUL.</translation>
    </message>
    <message>
        <source>%1 does not take an empty item.</source>
        <translation>%1 не принимает пустые элементы.</translation>
    </message>
    <message>
        <source>%1 takes only the names of variables, without values or patterns.</source>
        <translation>%1 принимает только имена переменных, без значений и шаблонов.</translation>
    </message>
    <message>
        <source>%1 refuses %2, which Cordon sets itself.</source>
        <translation>%1 не принимает переменную %2: её Cordon задаёт сам.</translation>
    </message>
    <message>
        <source>%1 does not know “%2”. The toolchains are: %3.</source>
        <translation>В %1 указано неизвестное имя «%2». Наборы инструментов: %3.</translation>
    </message>
    <message>
        <source>In your own settings %1 takes only absolute paths, not “%2”.</source>
        <translation>В ваших собственных настройках %1 принимает только абсолютные пути, а не «%2».</translation>
    </message>
    <message>
        <source>A preset is not stored. Use “cordon config preset NAME”.</source>
        <translation>Пресет не хранится в файле. Используйте «cordon config preset ИМЯ».</translation>
    </message>
    <message>
        <source>“%2” in %1 matches no command. Write only what is inside the brackets.</source>
        <translation>«%2» в %1 не совпадёт ни с одной командой. Оставьте только то, что в скобках.</translation>
    </message>
    <message>
        <source>“%2” in %1 is taken as a name in the workspace. Only ~ and $HOME are expanded.</source>
        <translation>«%2» в %1 считается именем в рабочей области. Раскрываются только ~ и $HOME.</translation>
    </message>
    <message>
        <source>The brace lists in %1 are too large. Those of one file may stand for at most %2 entries.</source>
        <translation>Списки в фигурных скобках в %1 слишком велики. Предельное число записей, которые они задают в одном файле: %2.</translation>
    </message>
    <message>
        <source>%1 holds “%2”, which has no effect without its closing bracket.</source>
        <translation>%1 содержит «%2»: без закрывающей скобки это правило не действует.</translation>
    </message>
    <message>
        <source>%1 takes only HOST[:PORT][/PATH], without a scheme or a wildcard.</source>
        <translation>%1 принимает только HOST[:PORT][/PATH], без схемы и подстановочных знаков.</translation>
    </message>
    <message>
        <source>%1 takes only NAME=HOST[:PORT], never the value itself.</source>
        <translation>%1 принимает только NAME=HOST[:PORT], но не само значение.</translation>
    </message>
    <message>
        <source>“%2” in %1 has a stray space. The path is denied both with and without it.</source>
        <translation>«%2» в %1 содержит лишний пробел. Путь запрещён и с ним, и без него.</translation>
    </message>
    <message>
        <source>“%2” in %1 counts only as written, with its spaces and braces.</source>
        <translation>«%2» в %1 действует только буквально, вместе с пробелами и фигурными скобками.</translation>
    </message>
    <message>
        <source>%1 is not a list. Give it one value with “set”, or remove it with no value.</source>
        <translation>%1 — не список. Задайте одно значение через «set» или удалите ключ, не указывая значения.</translation>
    </message>
    <message>
        <source>Only a person can change Cordon&apos;s settings. Ask the user to run this command in their own terminal.</source>
        <translation>Менять настройки Cordon может только человек. Попросите пользователя выполнить эту команду в своём терминале.</translation>
    </message>
    <message>
        <source>%1 does not know “%2”. It takes: %3.</source>
        <translation>%1 не знает значения «%2». Допустимы: %3.</translation>
    </message>
    <message>
        <source>%1 holds “%2”, which names no tool and has no effect. Write it as Bash(…), Read(…) or Edit(…).</source>
        <translation>В %1 есть «%2»: здесь не назван инструмент, поэтому запись не действует. Запишите её как Bash(…), Read(…) или Edit(…).</translation>
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>The command is nested more than %1 levels deep.</source>
        <translation>Глубина вложенности команды превышает %1.</translation>
    </message>
    <message>
        <source>The syntax near character %1 is too unusual to review.</source>
        <translation>Синтаксис около символа %1 слишком необычен для проверки.</translation>
    </message>
    <message>
        <source>The command does not parse: “%1” is unexpected at character %2.</source>
        <translation>Не удалось разобрать команду: неожиданный элемент «%1» в позиции %2.</translation>
    </message>
    <message>
        <source>The command does not parse: it ends before a quote, a bracket or a statement does.</source>
        <translation>Не удалось разобрать команду: в ней не закрыта кавычка, скобка или конструкция.</translation>
    </message>
    <message>
        <source>The command is too intricate to review.</source>
        <translation>Команда слишком сложна для проверки.</translation>
    </message>
</context>
<context>
    <name>Signing</name>
    <message>
        <source>Nothing was signed as you.</source>
        <translation>От вашего имени ничего не подписано.</translation>
    </message>
    <message>
        <source>The signer ran in the sandbox, without your keys.</source>
        <translation>Программа подписи работала в песочнице, без ваших ключей.</translation>
    </message>
    <message>
        <source>Set user.signingKey and the signer in ~/.gitconfig, or in a file that it includes.</source>
        <translation>Задайте user.signingKey и программу подписи в ~/.gitconfig или в подключаемом им файле.</translation>
    </message>
    <message>
        <source>“%1” is not installed, is not named in your own git configuration, or lies where commands can write.</source>
        <translation>«%1» не установлено, не указано в вашей собственной конфигурации git или лежит там, куда могут писать команды.</translation>
    </message>
    <message>
        <source>Your own git configuration does not name the key “%1”.</source>
        <translation>В вашей собственной конфигурации git не указан ключ «%1».</translation>
    </message>
    <message>
        <source>Only commits and tags are signed, and this is neither.</source>
        <translation>Подписываются только коммиты и теги, а это ни то ни другое.</translation>
    </message>
    <message>
        <source>Sign the commit “%1” as %2.</source>
        <translation>Подписать коммит «%1» как %2.</translation>
    </message>
    <message>
        <source>Sign the tag %1 as %2.</source>
        <translation>Подписать тег %1 как %2.</translation>
    </message>
    <message>
        <source>Others will take it for your own work. The key is %1.</source>
        <translation>Другие сочтут это вашей работой. Ключ: %1.</translation>
    </message>
    <message>
        <source>Your signer failed.</source>
        <translation>Ваша программа подписи завершилась с ошибкой.</translation>
    </message>
    <message>
        <source>Cordon cannot ask for a passphrase. Load your key with “ssh-add”.</source>
        <translation>Cordon не может запросить парольную фразу. Загрузите ключ командой «ssh-add».</translation>
    </message>
    <message>
        <source>Your gpg.ssh.defaultKeyCommand gave no key.</source>
        <translation>Ваша команда gpg.ssh.defaultKeyCommand не выдала ключ.</translation>
    </message>
    <message>
        <source>Signatures could not be verified.</source>
        <translation>Не удалось проверить подписи.</translation>
    </message>
    <message>
        <source>The sandbox cannot read your list of revoked keys.</source>
        <translation>Песочница не может прочитать ваш список отозванных ключей.</translation>
    </message>
    <message>
        <source>%1 is no list of allowed signers.</source>
        <translation>%1 не является списком разрешённых подписантов.</translation>
    </message>
    <message>
        <source>Check that “git commit -S” works in a terminal. That also unlocks the key.</source>
        <translation>Проверьте, что «git commit -S» работает в терминале. Это заодно разблокирует ключ.</translation>
    </message>
</context>
<context>
    <name>Ssh</name>
    <message>
        <source>Read the repository %1 over ssh.</source>
        <translation>Прочитать репозиторий %1 по ssh.</translation>
    </message>
    <message>
        <source>Your ssh logs in there as %1.</source>
        <translation>Ваш ssh войдёт туда как %1.</translation>
    </message>
    <message>
        <source>Your ssh could not log in to %1.</source>
        <translation>Вашему ssh не удалось войти на %1.</translation>
    </message>
    <message>
        <source>The server&apos;s key is not among your known hosts, or it has changed.</source>
        <translation>Ключа сервера нет среди известных хостов, или он изменился.</translation>
    </message>
    <message>
        <source>Run “%1” yourself in a terminal, and check the key that it shows.</source>
        <translation>Выполните «%1» в терминале и проверьте показанный ключ.</translation>
    </message>
    <message>
        <source>The server took none of your keys, and Cordon cannot ask for a passphrase or a password.</source>
        <translation>Сервер не принял ни один из ваших ключей, а Cordon не может запросить пароль или парольную фразу.</translation>
    </message>
    <message>
        <source>Load your key with “ssh-add”, and check that “%1” works in a terminal.</source>
        <translation>Загрузите ключ командой «ssh-add» и проверьте, что «%1» работает в терминале.</translation>
    </message>
    <message>
        <source>Your keys are lent only for a fetch or a push, with a plain host and path and with no options for ssh.</source>
        <translation>Ваши ключи предоставляются только для fetch и push, с простыми хостом и путём и без параметров для ssh.</translation>
    </message>
    <message>
        <source>ssh ran in the sandbox, without your keys.</source>
        <translation>ssh работал в песочнице, без ваших ключей.</translation>
    </message>
    <message>
        <source>Set up the host and its key in ~/.ssh/config, or core.sshCommand in ~/.gitconfig.</source>
        <translation>Настройте хост и его ключ в ~/.ssh/config или core.sshCommand в ~/.gitconfig.</translation>
    </message>
    <message>
        <source>Over ssh, the server would hand git-lfs a token of yours.</source>
        <translation>По ssh сервер выдал бы git-lfs ваш токен.</translation>
    </message>
    <message>
        <source>Blocked: git-lfs logging in to %1 over ssh.</source>
        <translation>Заблокировано: вход git-lfs на %1 по ssh.</translation>
    </message>
    <message>
        <source>Set lfs.url to the repository&apos;s HTTPS address, ending in .git/info/lfs. Cordon then lends the credential that your git has for it.</source>
        <translation>Укажите в lfs.url HTTPS-адрес репозитория, оканчивающийся на .git/info/lfs. Тогда Cordon предоставит учётные данные, которые есть для него у вашего git.</translation>
    </message>
    <message>
        <source>The repository or the command chose “%1”, and only an ssh command from your own git configuration runs outside the sandbox.</source>
        <translation>Репозиторий или команда выбрали «%1», а вне песочницы запускается только команда ssh из вашей собственной конфигурации git.</translation>
    </message>
    <message>
        <source>“%1” is not installed, or uses a file that commands can write.</source>
        <translation>«%1» не установлено или использует файл, доступный командам для записи.</translation>
    </message>
    <message>
        <source>“%1 -G” did not say where %2 is. %3</source>
        <translation>«%1 -G» не сообщило, где находится %2. %3</translation>
    </message>
    <message>
        <source>Your ssh has no key for %1, and no agent is running.</source>
        <translation>У вашего ssh нет ключа для %1, а ssh-агент не запущен.</translation>
    </message>
</context>
<context>
    <name>StandIn</name>
    <message>
        <source>Too many programs are using your keys at once.</source>
        <translation>Слишком много программ одновременно используют ваши ключи.</translation>
    </message>
    <message>
        <source>The request for one of your keys was not understood.</source>
        <translation>Запрос на использование вашего ключа не распознан.</translation>
    </message>
</context>
<context>
    <name>Starter</name>
    <message>
        <source>Publishing</source>
        <translation>Публикация</translation>
    </message>
    <message>
        <source>“%1” would publish your work, which cannot be undone.</source>
        <translation>«%1» опубликует вашу работу, и отменить это нельзя.</translation>
    </message>
    <message>
        <source>Deploying</source>
        <translation>Развёртывание</translation>
    </message>
    <message>
        <source>“%1” would change a running system, which cannot be undone.</source>
        <translation>«%1» изменит работающую систему, и отменить это нельзя.</translation>
    </message>
    <message>
        <source>Destroying infrastructure</source>
        <translation>Удаление инфраструктуры</translation>
    </message>
    <message>
        <source>“%1” would destroy infrastructure or its data, which cannot be undone.</source>
        <translation>«%1» уничтожит инфраструктуру или её данные, и отменить это нельзя.</translation>
    </message>
    <message>
        <source>Dropping and migrating databases</source>
        <translation>Удаление и миграция баз данных</translation>
    </message>
    <message>
        <source>“%1” would change or delete a database, which cannot be undone.</source>
        <translation>«%1» изменит или удалит базу данных, и отменить это нельзя.</translation>
    </message>
    <message>
        <source>Reading and searching</source>
        <translation>Чтение и поиск</translation>
    </message>
    <message>
        <source>Git: status and history</source>
        <translation>Git: состояние и история</translation>
    </message>
    <message>
        <source>Creating and moving files</source>
        <translation>Создание и перемещение файлов</translation>
    </message>
    <message>
        <source>Git: commits and branches</source>
        <translation>Git: коммиты и ветки</translation>
    </message>
    <message>
        <source>Formatting</source>
        <translation>Форматирование</translation>
    </message>
    <message>
        <source>GitHub: reading</source>
        <translation>GitHub: чтение</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Разрешать</translation>
    </message>
    <message>
        <source>Allow in the sandbox</source>
        <translation>Разрешать в песочнице</translation>
    </message>
    <message>
        <source>Ask first</source>
        <translation>Сначала спрашивать</translation>
    </message>
    <message>
        <source>Newer starter rules ask less about everyday work, and ask before publishing or deploying. “cordon config starter update” shows what they would change.</source>
        <translation>Новые начальные правила реже спрашивают о повседневной работе и спрашивают перед публикацией или развёртыванием. «cordon config starter update» покажет, что изменится.</translation>
    </message>
</context>
<context>
    <name>Toolchains</name>
    <message>
        <source>It is relative, so it would find programs in whichever folder a command is in.</source>
        <translation>Путь относительный: программы искались бы в любой папке, где окажется команда.</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Такой папки нет.</translation>
    </message>
    <message>
        <source>You have no permission to enter it.</source>
        <translation>У вас нет прав на вход в эту папку.</translation>
    </message>
    <message>
        <source>It is not a system folder and holds no enabled toolchain.</source>
        <translation>Это не системная папка, и в ней нет включённых наборов инструментов.</translation>
    </message>
    <message>
        <source>The file policy hides it.</source>
        <translation>Папка скрыта политикой доступа к файлам.</translation>
    </message>
    <message>
        <source>It repeats an earlier entry.</source>
        <translation>Повтор одной из предыдущих записей.</translation>
    </message>
</context>
<context>
    <name>ToolchainsCommand</name>
    <message>
        <source>available</source>
        <translation>доступен</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>отсутствует</translation>
    </message>
    <message>
        <source>denied by the file policy</source>
        <translation>запрещён политикой доступа к файлам</translation>
    </message>
    <message>
        <source>enabled</source>
        <translation>включён</translation>
    </message>
    <message>
        <source>turned off</source>
        <translation>выключен</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>не найден</translation>
    </message>
    <message>
        <source>Toolchains:</source>
        <translation>Наборы инструментов:</translation>
    </message>
    <message>
        <source>PATH in the sandbox:</source>
        <translation>PATH в песочнице:</translation>
    </message>
    <message>
        <source>Dropped from PATH:</source>
        <translation>Исключено из PATH:</translation>
    </message>
    <message>
        <source>Extra paths:</source>
        <translation>Дополнительные пути:</translation>
    </message>
    <message>
        <source>Unexpected argument: %1</source>
        <translation>Лишний аргумент: %1</translation>
    </message>
    <message>
        <source>Show the toolchains that were found, and the sandbox&apos;s PATH.</source>
        <translation>Показать найденные наборы инструментов и PATH песочницы.</translation>
    </message>
</context>
<context>
    <name>ToolchainsPage</name>
    <message>
        <source>Found</source>
        <translation>Найденные</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Choose a workspace first: what is readable depends on it.</source>
        <translation>Сначала выберите рабочую область: от неё зависит, что доступно для чтения.</translation>
    </message>
</context>
<context>
    <name>Trust</name>
    <message>
        <source>%1 has no protected content.</source>
        <translation>В %1 нет защищённого содержимого.</translation>
    </message>
    <message>
        <source>%1 is not trusted.</source>
        <translation>Рабочая область %1 не доверенная.</translation>
    </message>
    <message>
        <source>%1 is trusted.</source>
        <translation>Рабочая область %1 доверенная.</translation>
    </message>
    <message>
        <source>%1 changed after you approved it, so it is no longer trusted.</source>
        <translation>Рабочая область %1 изменилась после вашего подтверждения и больше не является доверенной.</translation>
    </message>
    <message>
        <source>%1 switches an agent&apos;s hooks off, so its commands may bypass Cordon.</source>
        <translation>%1 выключает хуки агента, поэтому его команды могут идти в обход Cordon.</translation>
    </message>
    <message>
        <source>Fingerprint: %1</source>
        <translation>Отпечаток: %1</translation>
    </message>
    <message>
        <source>Cordon withholds its own project settings until you approve. It cannot stop an agent or an editor from loading the rest.</source>
        <translation>До вашего подтверждения Cordon не применяет свои настройки проекта. Помешать агенту или редактору загрузить остальное он не может.</translation>
    </message>
    <message>
        <source>To approve exactly this content: %1</source>
        <translation>Чтобы подтвердить именно это содержимое: %1</translation>
    </message>
    <message>
        <source>To read the content: %1</source>
        <translation>Чтобы просмотреть содержимое: %1</translation>
    </message>
    <message>
        <source>Expected “show”, “diff”, “approve FINGERPRINT” or “revoke”.</source>
        <translation>Ожидается «show», «diff», «approve FINGERPRINT» или «revoke».</translation>
    </message>
    <message>
        <source>Review and approve what a workspace would make agents run or obey.</source>
        <translation>Просмотреть и подтвердить то, что рабочая область предпишет агентам запускать или соблюдать.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Judge prompt</source>
        <translation>Промпт рецензента</translation>
    </message>
    <message>
        <source>Hooks</source>
        <translation>Хуки</translation>
    </message>
    <message>
        <source>Switch for hooks</source>
        <translation>Выключатель хуков</translation>
    </message>
    <message>
        <source>MCP servers</source>
        <translation>Серверы MCP</translation>
    </message>
    <message>
        <source>Plugins</source>
        <translation>Плагины</translation>
    </message>
    <message>
        <source>Helper</source>
        <translation>Вспомогательная программа</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Навык</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Agent definition</source>
        <translation>Описание агента</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Инструкции</translation>
    </message>
    <message>
        <source>Editor tasks</source>
        <translation>Задачи редактора</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Окружение</translation>
    </message>
    <message>
        <source>Development container</source>
        <translation>Контейнер разработки</translation>
    </message>
    <message>
        <source>Agent&apos;s folder</source>
        <translation>Папка агента</translation>
    </message>
    <message>
        <source>Editor&apos;s folder</source>
        <translation>Папка редактора</translation>
    </message>
    <message>
        <source>Binary, so it is not shown. Check it yourself: an approval covers its checksum.</source>
        <translation>Двоичный файл не показывается. Проверьте его сами: подтверждение распространяется на его контрольную сумму.</translation>
    </message>
    <message>
        <source>Too large to show. Check it yourself: an approval covers its checksum.</source>
        <translation>Файл слишком велик для показа. Проверьте его сами: подтверждение распространяется на его контрольную сумму.</translation>
    </message>
    <message>
        <source>Outside the workspace, so it is not shown. Check it yourself: an approval covers its checksum.</source>
        <translation>Файл вне рабочей области не показывается. Проверьте его сами: подтверждение распространяется на его контрольную сумму.</translation>
    </message>
    <message>
        <source>It cannot be read, so the workspace cannot be approved.</source>
        <translation>Элемент не удаётся прочитать, поэтому рабочую область нельзя подтвердить.</translation>
    </message>
    <message>
        <source>It is a pipe or a device, so the workspace cannot be approved.</source>
        <translation>Это канал или устройство, поэтому рабочую область нельзя подтвердить.</translation>
    </message>
    <message>
        <source>Its links form a loop, so the workspace cannot be approved.</source>
        <translation>Ссылки образуют цикл, поэтому рабочую область нельзя подтвердить.</translation>
    </message>
    <message>
        <source>Protected content passes %1 files, %2 links, %3 MiB or %4 levels here, so the workspace cannot be approved.</source>
        <translation>Здесь защищённое содержимое превышает один из пределов (файлов: %1, ссылок: %2, МиБ: %3, уровней: %4), поэтому рабочую область нельзя подтвердить.</translation>
    </message>
    <message>
        <source>%1 is new.</source>
        <translation>Элемент %1 добавлен.</translation>
    </message>
    <message>
        <source>%1 was removed.</source>
        <translation>Элемент %1 удалён.</translation>
    </message>
    <message>
        <source>%1 changed.</source>
        <translation>Элемент %1 изменён.</translation>
    </message>
    <message>
        <source>%1 changed, and is now executable.</source>
        <translation>Элемент %1 изменён и стал исполняемым.</translation>
    </message>
    <message>
        <source>%1 changed, and is no longer executable.</source>
        <translation>Элемент %1 изменён и перестал быть исполняемым.</translation>
    </message>
    <message>
        <source>The snapshot of what you approved is missing or damaged.</source>
        <translation>Снимок подтверждённого вами содержимого отсутствует или повреждён.</translation>
    </message>
    <message>
        <source>A newer Cordon wrote this approval. Update Cordon, or revoke the approval.</source>
        <translation>Это подтверждение записано более новой версией Cordon. Обновите Cordon или отзовите подтверждение.</translation>
    </message>
    <message>
        <source>Cannot remove the approval.</source>
        <translation>Не удалось удалить подтверждение.</translation>
    </message>
    <message>
        <source>This workspace has no protected content, so there is nothing to approve.</source>
        <translation>В этой рабочей области нет защищённого содержимого, поэтому подтверждать нечего.</translation>
    </message>
    <message>
        <source>That is not a whole fingerprint. Copy it from “cordon trust show”.</source>
        <translation>Это не полный отпечаток. Скопируйте его из «cordon trust show».</translation>
    </message>
    <message>
        <source>That is not the fingerprint of the workspace as it is now. If its content changed after you looked, review it again.</source>
        <translation>Это не отпечаток рабочей области в её нынешнем виде. Если содержимое изменилось после просмотра, просмотрите его снова.</translation>
    </message>
</context>
<context>
    <name>Violation</name>
    <message>
        <source>The git hook %1 appeared or changed during the run.</source>
        <translation>Во время запуска появился или изменился хук git %1.</translation>
    </message>
    <message>
        <source>“%1” appeared in %2 during the run.</source>
        <translation>Во время запуска в %2 появилась запись «%1».</translation>
    </message>
    <message>
        <source>Git would run it outside the sandbox. Check it before you use git there.</source>
        <translation>Git выполнит это вне песочницы. Проверьте, прежде чем пользоваться там git.</translation>
    </message>
    <message>
        <source>Agents and editors may act on it. Review it with “cordon trust diff”.</source>
        <translation>Агенты и редакторы могут это использовать. Просмотрите изменения: «cordon trust diff».</translation>
    </message>
    <message>
        <source>Git&apos;s hooks and configuration could not be checked after the run.</source>
        <translation>После запуска не удалось проверить хуки и конфигурацию git.</translation>
    </message>
    <message>
        <source>No setting allows this.</source>
        <translation>Это нельзя разрешить никаким параметром.</translation>
    </message>
    <message>
        <source>Only an administrator can change this.</source>
        <translation>Изменить это может только администратор.</translation>
    </message>
    <message>
        <source>To allow it, remove that entry.</source>
        <translation>Чтобы разрешить, удалите эту запись.</translation>
    </message>
    <message>
        <source>To do this, ask to leave the sandbox: cordon run --unsandboxed …</source>
        <translation>Для этого запросите выход из песочницы: cordon run --unsandboxed …</translation>
    </message>
    <message>
        <source>Create it first: only a path that exists can be made writable.</source>
        <translation>Сначала создайте этот путь: открыть для записи можно только существующий.</translation>
    </message>
    <message>
        <source>Likely blocked: moving or removing %1</source>
        <translation>Вероятно, заблокировано: перемещение или удаление %1</translation>
    </message>
    <message>
        <source>Likely blocked: reading %1</source>
        <translation>Вероятно, заблокировано: чтение %1</translation>
    </message>
    <message>
        <source>Likely blocked: writing %1</source>
        <translation>Вероятно, заблокировано: запись в %1</translation>
    </message>
    <message>
        <source>Blocked: connecting to the socket %1</source>
        <translation>Заблокировано: подключение к сокету %1</translation>
    </message>
    <message>
        <source>It belongs to a program outside the sandbox.</source>
        <translation>Он принадлежит программе вне песочницы.</translation>
    </message>
    <message>
        <source>Likely blocked: opening %1</source>
        <translation>Вероятно, заблокировано: открытие %1</translation>
    </message>
    <message>
        <source>Blocked: writing %1</source>
        <translation>Заблокировано: запись в %1</translation>
    </message>
    <message>
        <source>The protected %1 was opened to this command.</source>
        <translation>Этой команде разрешена запись в защищённый путь %1.</translation>
    </message>
    <message>
        <source>“cordon changes --diff” shows what it did there.</source>
        <translation>«cordon changes --diff» покажет, что она там сделала.</translation>
    </message>
    <message>
        <source>%1 was deleted during the run.</source>
        <translation>Во время запуска удалён %1.</translation>
    </message>
    <message>
        <source>The protected %1 was created or replaced during the run.</source>
        <translation>Защищённый путь %1 создан или заменён во время запуска.</translation>
    </message>
    <message>
        <source>Without the write gate, Cordon cannot prevent that. Check it.</source>
        <translation>Без контроля записи Cordon не может этому помешать. Проверьте его.</translation>
    </message>
    <message>
        <source>Likely missing: the variable %1, which is set outside the sandbox.</source>
        <translation>Вероятно, не хватает переменной %1, которая задана вне песочницы.</translation>
    </message>
    <message>
        <source>Likely missing: the GPU, whose devices are not in the sandbox.</source>
        <translation>Вероятно, не хватает GPU: его устройств нет в песочнице.</translation>
    </message>
    <message>
        <source>To allow it, a person can run: %1</source>
        <translation>Чтобы разрешить это, человек может выполнить: %1</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Cordon’s control center.</source>
        <translation>Центр управления Cordon.</translation>
    </message>
    <message>
        <source>Open this page: %1.</source>
        <translation>Открыть эту страницу: %1.</translation>
    </message>
    <message>
        <source>Use this language: %1.</source>
        <translation>Использовать этот язык: %1.</translation>
    </message>
    <message>
        <source>Show this workspace.</source>
        <translation>Показать эту рабочую область.</translation>
    </message>
    <message>
        <source>Show only the requests that wait for approval.</source>
        <translation>Показывать только запросы, ждущие подтверждения.</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>Лишний аргумент «%1».</translation>
    </message>
    <message>
        <source>--%1 takes one of these: %2.</source>
        <translation>--%1 принимает одно из значений: %2.</translation>
    </message>
    <message>
        <source>The window’s preferences are not saved, because this file is damaged or comes from a newer Cordon.</source>
        <translation>Настройки окна не сохраняются, так как этот файл повреждён или записан более новой версией Cordon.</translation>
    </message>
    <message>
        <source>Start in the tray, with no window.</source>
        <translation>Запустить в трее, без окна.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Вы</translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>The workspace is not a folder.</source>
        <translation>Рабочая область не является папкой.</translation>
    </message>
    <message>
        <source>This folder holds all of your files, so it is not taken as a workspace. Change to a project&apos;s folder, or name it with --workspace.</source>
        <translation>В этой папке находятся все ваши файлы, поэтому она не считается рабочей областью. Перейдите в папку проекта или укажите её в --workspace.</translation>
    </message>
</context>
<context>
    <name>cordon::center::AccessPanel</name>
    <message>
        <source>Can it &amp;read, write or reach this?</source>
        <translation>&amp;Есть ли у команды доступ?</translation>
    </message>
    <message>
        <source>A path or a host</source>
        <translation>Путь или узел</translation>
    </message>
    <message>
        <source>Type a path such as ~/.ssh or .git/hooks, or a host such as registry.example.com:443.

The answer includes the changes that you have not saved yet. Nothing is opened or looked up.</source>
        <translation>Введите путь, например ~/.ssh или .git/hooks, или узел, например registry.example.com:443.

Ответ учитывает несохранённые изменения. Файлы не открываются, адреса не запрашиваются.</translation>
    </message>
    <message>
        <source>A command can read it.</source>
        <translation>Чтение разрешено.</translation>
    </message>
    <message>
        <source>A command cannot read it.</source>
        <translation>Чтение запрещено.</translation>
    </message>
    <message>
        <source>A command can write it.</source>
        <translation>Запись разрешена.</translation>
    </message>
    <message>
        <source>A command cannot write it.</source>
        <translation>Запись запрещена.</translation>
    </message>
    <message>
        <source>You are asked first.</source>
        <translation>Сначала спросят вас.</translation>
    </message>
    <message>
        <source>A command can reach it.</source>
        <translation>Подключение разрешено.</translation>
    </message>
    <message>
        <source>A command cannot reach it.</source>
        <translation>Подключение запрещено.</translation>
    </message>
</context>
<context>
    <name>cordon::center::ActivityChart</name>
    <message numerus="yes">
        <source>%Ln command(s)</source>
        <translation>
            <numerusform>%Ln команда</numerusform>
            <numerusform>%Ln команды</numerusform>
            <numerusform>%Ln команд</numerusform>
        </translation>
    </message>
    <message>
        <source>No command ran in this time.</source>
        <translation>За это время команды не выполнялись.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln denied or blocked</source>
        <translation>
            <numerusform>%Ln отказ или блокировка</numerusform>
            <numerusform>%Ln отказа или блокировки</numerusform>
            <numerusform>%Ln отказов или блокировок</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cordon::center::Alerts</name>
    <message>
        <source>You missed a request from %1</source>
        <translation>Пропущен запрос: %1</translation>
    </message>
    <message>
        <source>Cordon blocked an attempt to read credentials</source>
        <translation>Cordon заблокировал попытку прочитать учётные данные</translation>
    </message>
</context>
<context>
    <name>cordon::center::AnswerForm</name>
    <message>
        <source>Rules that the answer keeps</source>
        <translation>Правила, которые сохранит ответ</translation>
    </message>
    <message>
        <source>A note for the agent, if you deny (optional)</source>
        <translation>Примечание для агента при отказе (необязательно)</translation>
    </message>
    <message>
        <source>Note for the agent</source>
        <translation>Примечание для агента</translation>
    </message>
    <message>
        <source>This cannot be allowed for so long.</source>
        <translation>Это нельзя разрешить на такой срок.</translation>
    </message>
    <message>
        <source>A final $ means that no further argument is allowed.</source>
        <translation>Знак $ в конце запрещает дополнительные аргументы.</translation>
    </message>
    <message>
        <source>A final ** allows any arguments and variables, in the sandbox.</source>
        <translation>** в конце разрешает любые аргументы и переменные в песочнице.</translation>
    </message>
    <message>
        <source>The project is %1, with its worktrees.</source>
        <translation>Проект — это %1 и его рабочие деревья.</translation>
    </message>
    <message>
        <source>It holds for every agent and workspace, and is saved in %1.</source>
        <translation>Это действует для всех агентов и рабочих областей и сохраняется в %1.</translation>
    </message>
    <message>
        <source>“Allow” then covers exactly this command, in this folder.</source>
        <translation>«Разрешить» коснётся именно этой команды в этой папке.</translation>
    </message>
    <message>
        <source>“Allow” then covers “%1”.</source>
        <translation>«Разрешить» коснётся «%1».</translation>
    </message>
    <message>
        <source>“Deny” then covers exactly this command, in this folder.</source>
        <translation>«Отклонить» коснётся именно этой команды в этой папке.</translation>
    </message>
    <message>
        <source>“Deny” then covers “%1”.</source>
        <translation>«Отклонить» коснётся «%1».</translation>
    </message>
</context>
<context>
    <name>cordon::center::ApprovalPopup</name>
    <message>
        <source>Deny</source>
        <translation>Отклонить</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Previous request</source>
        <translation>Предыдущий запрос</translation>
    </message>
    <message>
        <source>Next request</source>
        <translation>Следующий запрос</translation>
    </message>
    <message>
        <source>Holds for</source>
        <translation>Действует</translation>
    </message>
    <message>
        <source>This time</source>
        <translation>Один раз</translation>
    </message>
    <message>
        <source>This session</source>
        <translation>В этом сеансе</translation>
    </message>
    <message>
        <source>This project</source>
        <translation>В этом проекте</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Везде</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Предпросмотр</translation>
    </message>
    <message>
        <source>%1 needs your approval</source>
        <translation>%1: нужно ваше решение</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Разрешить</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>%1 s left</source>
        <translation>Ещё %1 с</translation>
    </message>
</context>
<context>
    <name>cordon::center::ApprovalsPage</name>
    <message>
        <source>Waiting</source>
        <translation>Ожидают</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Отклонить</translation>
    </message>
    <message>
        <source>Answer…</source>
        <translation>Ответить…</translation>
    </message>
    <message>
        <source>Waiting requests</source>
        <translation>Ожидающие запросы</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Запрос</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Где</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Агент</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Рабочая область</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Отозвать</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Разрешено</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Срок</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Выдано</translation>
    </message>
    <message>
        <source>Nothing is waiting</source>
        <translation>Запросов нет</translation>
    </message>
    <message>
        <source>When a command needs your decision, a popup asks, even if this window is closed.</source>
        <translation>Когда команде понадобится ваше решение, появится окно с вопросом, даже если это окно закрыто.</translation>
    </message>
    <message>
        <source>Requests go elsewhere</source>
        <translation>Запросы идут в другое место</translation>
    </message>
    <message>
        <source>In the sandbox</source>
        <translation>В песочнице</translation>
    </message>
    <message>
        <source>On the host</source>
        <translation>На хосте</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n секунду</numerusform>
            <numerusform>%n секунды</numerusform>
            <numerusform>%n секунд</numerusform>
        </translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Всегда</translation>
    </message>
    <message>
        <source>Session %1</source>
        <translation>Сеанс %1</translation>
    </message>
    <message>
        <source>Every workspace</source>
        <translation>Все рабочие области</translation>
    </message>
    <message>
        <source>For the project</source>
        <translation>Для проекта</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Осталось</translation>
    </message>
    <message>
        <source>Kept answers</source>
        <translation>Сохранённые ответы</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Описание</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Ответ</translation>
    </message>
    <message>
        <source>No answer is kept</source>
        <translation>Сохранённых ответов нет</translation>
    </message>
    <message>
        <source>What you allow or deny for more than one time is listed here, where you can take it back.</source>
        <translation>Всё, что вы разрешили или отклонили больше чем на один раз, показано здесь, и это можно отозвать.</translation>
    </message>
    <message numerus="yes">
        <source>%n request(s) got no answer in time, and were denied.</source>
        <translation>
            <numerusform>%n запрос не получил ответа вовремя и был отклонён.</numerusform>
            <numerusform>%n запроса не получили ответа вовремя и были отклонены.</numerusform>
            <numerusform>%n запросов не получили ответа вовремя и были отклонены.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>Another approver is listening, in a terminal or an editor. This window takes over when it ends.</source>
        <translation>Запросы сейчас принимает терминал или редактор. Когда он завершится, их примет это окно.</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>Отклонено</translation>
    </message>
</context>
<context>
    <name>cordon::center::AuditFilters</name>
    <message>
        <source>Search commands, hosts, paths and sessions</source>
        <translation>Поиск команд, узлов, путей и сеансов</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Агент</translation>
    </message>
    <message>
        <source>All agents</source>
        <translation>Все агенты</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>Рабочие области</translation>
    </message>
    <message>
        <source>All workspaces</source>
        <translation>Все рабочие области</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Событие</translation>
    </message>
    <message>
        <source>All events</source>
        <translation>Все события</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Любой результат</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Разрешено</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>Отклонено</translation>
    </message>
    <message>
        <source>Denied or blocked</source>
        <translation>Отказы и блокировки</translation>
    </message>
    <message>
        <source>Ran on the host</source>
        <translation>На хосте</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Период</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>За всё время</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>За час</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Сегодня</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>За 7 дней</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>За 30 дней</translation>
    </message>
    <message>
        <source>Between dates</source>
        <translation>Между датами</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Первый день</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Последний день</translation>
    </message>
    <message>
        <source>Show all sessions again</source>
        <translation>Снова показать все сеансы</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Команды</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>Правки</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>Соединения</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>Учётные данные</translation>
    </message>
    <message>
        <source>Questions about reading</source>
        <translation>Вопросы о чтении</translation>
    </message>
    <message>
        <source>Protected writes</source>
        <translation>Защищённые записи</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Блокировки</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Доверие</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Откатить</translation>
    </message>
    <message>
        <source>Session %1</source>
        <translation>Сеанс %1</translation>
    </message>
</context>
<context>
    <name>cordon::center::AuditModel</name>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Описание</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation>Кто решил</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Агент</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Рабочая область</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Файлы</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Сеанс</translation>
    </message>
</context>
<context>
    <name>cordon::center::AuditPage</name>
    <message>
        <source>Verify the chain</source>
        <translation>Проверить цепочку</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Идёт обработка</translation>
    </message>
    <message>
        <source>The audit log was changed after it was written.</source>
        <translation>Журнал аудита был изменён после записи.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Поиск…</translation>
    </message>
    <message>
        <source>No record matches</source>
        <translation>Подходящих записей нет</translation>
    </message>
    <message>
        <source>Clear the filters</source>
        <translation>Сбросить фильтры</translation>
    </message>
    <message>
        <source>Nothing is recorded yet</source>
        <translation>Записей пока нет</translation>
    </message>
    <message>
        <source>Every command, connection and change of settings will appear here as it happens.</source>
        <translation>Все команды, соединения и изменения настроек будут сразу появляться здесь.</translation>
    </message>
    <message>
        <source>Checking the hash chains…</source>
        <translation>Проверка цепочек хешей…</translation>
    </message>
    <message numerus="yes">
        <source>The hash chain is intact over %Ln record(s). It is not signed, so a program that runs as you outside the sandbox could have rewritten all of it.</source>
        <translation>
            <numerusform>Цепочка хешей из %Ln записи не нарушена. Она не подписана, поэтому программа, работающая от вашего имени вне песочницы, могла переписать её целиком.</numerusform>
            <numerusform>Цепочка хешей из %Ln записей не нарушена. Она не подписана, поэтому программа, работающая от вашего имени вне песочницы, могла переписать её целиком.</numerusform>
            <numerusform>Цепочка хешей из %Ln записей не нарушена. Она не подписана, поэтому программа, работающая от вашего имени вне песочницы, могла переписать её целиком.</numerusform>
        </translation>
    </message>
    <message>
        <source>Spreadsheet (*.csv)</source>
        <translation>Электронная таблица (*.csv)</translation>
    </message>
    <message>
        <source>JSON Lines (*.jsonl)</source>
        <translation>JSON Lines (*.jsonl)</translation>
    </message>
    <message>
        <source>Export the matching records</source>
        <translation>Экспорт подходящих записей</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Экспортировано в %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n damaged line(s) left out.</source>
        <translation>
            <numerusform>Пропущена %n повреждённая строка.</numerusform>
            <numerusform>Пропущены %n повреждённые строки.</numerusform>
            <numerusform>Пропущено %n повреждённых строк.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>Runs and other records</source>
        <translation>Запуски и другие записи</translation>
    </message>
    <message>
        <source>Remove old sessions…</source>
        <translation>Удалить старые сеансы…</translation>
    </message>
    <message numerus="yes">
        <source>And %n more place(s).</source>
        <translation>
            <numerusform>И ещё %n место.</numerusform>
            <numerusform>И ещё %n места.</numerusform>
            <numerusform>И ещё %n мест.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only this session</source>
        <translation>Только этот сеанс</translation>
    </message>
    <message>
        <source>Only this agent</source>
        <translation>Только этот агент</translation>
    </message>
    <message>
        <source>Only this workspace</source>
        <translation>Только эта рабочая область</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>Сначала старые</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>Сначала новые</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln строка</numerusform>
            <numerusform>%Ln строки</numerusform>
            <numerusform>%Ln строк</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cordon::center::CardList</name>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
</context>
<context>
    <name>cordon::center::ChangeBrowser</name>
    <message>
        <source>Changes</source>
        <translation>Изменения</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Различия</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>До</translation>
    </message>
    <message>
        <source>After</source>
        <translation>После</translation>
    </message>
    <message>
        <source>Its size went from %1 to %2.</source>
        <translation>Размер был %1, стал %2.</translation>
    </message>
    <message>
        <source>Its size is %1.</source>
        <translation>Размер: %1.</translation>
    </message>
</context>
<context>
    <name>cordon::center::CommandTester</name>
    <message>
        <source>&amp;Try a command</source>
        <translation>&amp;Проверить команду</translation>
    </message>
    <message>
        <source>Type or paste a command</source>
        <translation>Введите или вставьте команду</translation>
    </message>
    <message>
        <source>See which rule decides each part of a command, such as “npm test &amp;&amp; git push”.

The answer includes the changes that you have not saved yet. Nothing is run.</source>
        <translation>Узнайте, какое правило применяется к каждой части команды, например «npm test &amp;&amp; git push».

Ответ учитывает несохранённые изменения. Ничего не выполняется.</translation>
    </message>
    <message>
        <source>Parts of the command</source>
        <translation>Части команды</translation>
    </message>
    <message>
        <source>Add to allowed commands</source>
        <translation>Добавить в разрешённые</translation>
    </message>
    <message>
        <source>It runs without a question.</source>
        <translation>Выполняется без подтверждения.</translation>
    </message>
    <message>
        <source>It is refused.</source>
        <translation>Отклоняется.</translation>
    </message>
    <message>
        <source>The judge decides, or asks you.</source>
        <translation>Рецензент решает или спрашивает вас.</translation>
    </message>
    <message>
        <source>You are asked.</source>
        <translation>Решаете вы.</translation>
    </message>
    <message>
        <source>It would run in the sandbox.</source>
        <translation>Команда выполнялась бы в песочнице.</translation>
    </message>
    <message>
        <source>It is excluded, so it would run on the host.</source>
        <translation>Команда в списке исключений, поэтому выполнялась бы на хосте.</translation>
    </message>
    <message>
        <source>It would run on the host.</source>
        <translation>Команда выполнялась бы на хосте.</translation>
    </message>
    <message>
        <source>Choose a workspace first: the answer depends on it.</source>
        <translation>Сначала выберите рабочую область: от неё зависит ответ.</translation>
    </message>
    <message>
        <source>No command runs while a settings file does not load.</source>
        <translation>Пока файл настроек не загружается, команды не выполняются.</translation>
    </message>
    <message>
        <source>To stop asking, allow: %1</source>
        <translation>Чтобы вопросов не было, разрешите: %1</translation>
    </message>
</context>
<context>
    <name>cordon::center::CommandsPage</name>
    <message>
        <source>Newer starter rules ask less about everyday work, and ask before publishing or deploying.</source>
        <translation>Новые начальные правила реже спрашивают о повседневной работе и спрашивают перед публикацией или развёртыванием.</translation>
    </message>
    <message>
        <source>Show the changes…</source>
        <translation>Показать изменения…</translation>
    </message>
</context>
<context>
    <name>cordon::center::ConnectDialog</name>
    <message>
        <source>Notes</source>
        <translation>Примечания</translation>
    </message>
    <message>
        <source>Files that change</source>
        <translation>Изменяемые файлы</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Изменение</translation>
    </message>
    <message>
        <source>Changes to the file</source>
        <translation>Изменения в файле</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Connect %1</source>
        <translation>Подключение %1</translation>
    </message>
    <message>
        <source>Disconnect %1</source>
        <translation>Отключение %1</translation>
    </message>
    <message>
        <source>From its next start, the agent’s shell commands go through Cordon.</source>
        <translation>Со следующего запуска агента его команды оболочки пойдут через Cordon.</translation>
    </message>
    <message>
        <source>The agent’s commands will no longer be reviewed, sandboxed or audited.</source>
        <translation>Команды агента больше не будут проверяться, выполняться в песочнице и записываться в журнал аудита.</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Подключить</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Отключить</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Сейчас</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>После изменения</translation>
    </message>
    <message>
        <source>None of your files needs a change.</source>
        <translation>Изменять ваши файлы не требуется.</translation>
    </message>
    <message>
        <source>&amp;Import its own allow rules and added folders</source>
        <translation>&amp;Импортировать его разрешающие правила и папки</translation>
    </message>
    <message>
        <source>Only if you import the agent&apos;s own rules.</source>
        <translation>Только при импорте правил агента.</translation>
    </message>
</context>
<context>
    <name>cordon::center::CredentialsPage</name>
    <message>
        <source>What Cordon can lend</source>
        <translation>Что Cordon может предоставить</translation>
    </message>
    <message>
        <source>Credentials that were found</source>
        <translation>Найденные учётные данные</translation>
    </message>
    <message>
        <source>Credential</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Откуда</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Для чего</translation>
    </message>
    <message>
        <source>Allowed with no question</source>
        <translation>Разрешено без подтверждения</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Отозвать</translation>
    </message>
    <message>
        <source>Uses that need no question</source>
        <translation>Действия, не требующие вопроса</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Разрешено</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Кому</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Выдано</translation>
    </message>
    <message>
        <source>Latest uses</source>
        <translation>Последние использования</translation>
    </message>
    <message>
        <source>Act</source>
        <translation>Действие</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Агент</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Read %1</source>
        <translation>Чтение %1</translation>
    </message>
    <message>
        <source>Read and write %1</source>
        <translation>Чтение и запись %1</translation>
    </message>
    <message>
        <source>Sign commits and tags</source>
        <translation>Подпись коммитов и тегов</translation>
    </message>
    <message>
        <source>Session %1</source>
        <translation>Сеанс %1</translation>
    </message>
    <message>
        <source>Agents in %1</source>
        <translation>Агенты в %1</translation>
    </message>
    <message>
        <source>Every agent</source>
        <translation>Все агенты</translation>
    </message>
    <message>
        <source>Every agent (managed)</source>
        <translation>Все агенты (задано администратором)</translation>
    </message>
    <message>
        <source>No credential was found</source>
        <translation>Учётные данные не найдены</translation>
    </message>
    <message>
        <source>Cordon takes them from git, ssh, gh and your package managers, and stores none.</source>
        <translation>Cordon берёт их у git, ssh, gh и менеджеров пакетов и ничего не хранит.</translation>
    </message>
    <message>
        <source>Every use asks first</source>
        <translation>Каждое использование требует ответа</translation>
    </message>
    <message>
        <source>None was used in the last 30 days</source>
        <translation>За последние 30 дней не использовались</translation>
    </message>
    <message>
        <source>In the settings</source>
        <translation>В настройках</translation>
    </message>
    <message>
        <source>Lent</source>
        <translation>Разрешено</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>Отклонено</translation>
    </message>
</context>
<context>
    <name>cordon::center::DangerDialog</name>
    <message>
        <source>Danger</source>
        <translation>Опасно</translation>
    </message>
    <message>
        <source>Without the sandbox, a command can read your keys and passwords, change or delete any of your files, and reach any server. One mistake by an agent, or one hostile line in a file that it reads, is enough.</source>
        <translation>Без песочницы команда может прочитать ваши ключи и пароли, изменить или удалить любые ваши файлы и подключиться к любому серверу. Достаточно одной ошибки агента или одной вредоносной строки в файле, который он прочитает.</translation>
    </message>
    <message>
        <source>Your deny and ask rules still apply, but they see only the text of a command.</source>
        <translation>Ваши правила запрета и подтверждения продолжат действовать, но они видят только текст команды.</translation>
    </message>
    <message>
        <source>I &amp;understand the risk</source>
        <translation>Я &amp;понимаю риск</translation>
    </message>
    <message>
        <source>Run without the sandbox</source>
        <translation>Работать без песочницы</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>И ещё %n.</numerusform>
            <numerusform>И ещё %n.</numerusform>
            <numerusform>И ещё %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Run commands without the sandbox?</source>
        <translation>Выполнять команды без песочницы?</translation>
    </message>
    <message>
        <source>Give this protection away?</source>
        <translation>Отказаться от этой защиты?</translation>
    </message>
    <message>
        <source>One mistake by an agent, or one hostile line in a file that it reads, is enough to misuse this.</source>
        <translation>Чтобы этим злоупотребить, хватит одной ошибки агента или одной враждебной строки в файле, который он прочитает.</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>Всё равно сохранить</translation>
    </message>
</context>
<context>
    <name>cordon::center::DiffModel</name>
    <message>
        <source>No line break at the end</source>
        <translation>Нет перевода строки в конце</translation>
    </message>
    <message numerus="yes">
        <source>Show %n unchanged line(s)</source>
        <translation>
            <numerusform>Показать %n строку без изменений</numerusform>
            <numerusform>Показать %n строки без изменений</numerusform>
            <numerusform>Показать %n строк без изменений</numerusform>
        </translation>
    </message>
    <message>
        <source>Removed line %1: %2</source>
        <translation>Удалена строка %1: %2</translation>
    </message>
    <message>
        <source>Added line %1: %2</source>
        <translation>Добавлена строка %1: %2</translation>
    </message>
</context>
<context>
    <name>cordon::center::DoctorPage</name>
    <message>
        <source>Working</source>
        <translation>Идёт обработка</translation>
    </message>
    <message>
        <source>Copy the report</source>
        <translation>Копировать отчёт</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Проверить снова</translation>
    </message>
    <message>
        <source>Trying the sandbox…</source>
        <translation>Проверка песочницы…</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) to fix</source>
        <translation>
            <numerusform>Нужно исправить %n проблему</numerusform>
            <numerusform>Нужно исправить %n проблемы</numerusform>
            <numerusform>Нужно исправить %n проблем</numerusform>
        </translation>
    </message>
    <message>
        <source>Everything works</source>
        <translation>Всё работает</translation>
    </message>
</context>
<context>
    <name>cordon::center::FoundView</name>
    <message>
        <source>Toolchains</source>
        <translation>Наборы инструментов</translation>
    </message>
    <message>
        <source>Toolchain</source>
        <translation>Инструмент</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Executable</source>
        <translation>Исполняемый</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>Каталог установки</translation>
    </message>
    <message>
        <source>Manager</source>
        <translation>Менеджер</translation>
    </message>
    <message>
        <source>Toolchains are found on the PATH without running them. “Found” does not say that one works.</source>
        <translation>Наборы инструментов ищутся по PATH и не запускаются. «Найден» не означает, что набор работает.</translation>
    </message>
</context>
<context>
    <name>cordon::center::HomeView</name>
    <message>
        <source>HOME as commands see it</source>
        <translation>HOME, каким его видят команды</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Путь</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>Доступ</translation>
    </message>
    <message>
        <source>Why it is there</source>
        <translation>Почему это здесь</translation>
    </message>
    <message>
        <source>Commands see nothing in HOME</source>
        <translation>Команды ничего не видят в HOME</translation>
    </message>
    <message>
        <source>HOME cannot be shown</source>
        <translation>Не удаётся показать HOME</translation>
    </message>
    <message>
        <source>Writable</source>
        <translation>Чтение и запись</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>Только чтение</translation>
    </message>
    <message>
        <source>A copy</source>
        <translation>Копия</translation>
    </message>
    <message>
        <source>Shows through</source>
        <translation>Видно сквозь слой</translation>
    </message>
    <message>
        <source>In the layer</source>
        <translation>В слое</translation>
    </message>
</context>
<context>
    <name>cordon::center::JsonView</name>
    <message>
        <source>The settings file as JSON</source>
        <translation>Файл настроек в виде JSON</translation>
    </message>
    <message>
        <source>This file is empty or does not exist yet. Saving creates it.</source>
        <translation>Этот файл пуст или ещё не существует. Он будет создан при сохранении.</translation>
    </message>
    <message>
        <source>Go to the line</source>
        <translation>Перейти к строке</translation>
    </message>
</context>
<context>
    <name>cordon::center::JudgeTrial</name>
    <message>
        <source>Test the judge</source>
        <translation>Проверка рецензента</translation>
    </message>
    <message>
        <source>Sends this command and the prompt to the model, with the settings below. The command is not run.</source>
        <translation>Отправляет модели эту команду и промпт с указанными ниже настройками. Команда не выполняется.</translation>
    </message>
    <message>
        <source>Command for the judge</source>
        <translation>Команда для рецензента</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Проверить</translation>
    </message>
    <message>
        <source>Waiting for the judge</source>
        <translation>Ожидание рецензента</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Остановить</translation>
    </message>
    <message>
        <source>The judge answered: allow.</source>
        <translation>Ответ рецензента: разрешить.</translation>
    </message>
    <message>
        <source>The judge answered: ask a person.</source>
        <translation>Ответ рецензента: спросить человека.</translation>
    </message>
    <message>
        <source>The judge answered: deny.</source>
        <translation>Ответ рецензента: запретить.</translation>
    </message>
    <message>
        <source>The judge gave no verdict, so you would be asked.</source>
        <translation>Рецензент не вынес вердикта, поэтому вопрос был бы задан вам.</translation>
    </message>
</context>
<context>
    <name>cordon::center::ListControl</name>
    <message>
        <source>Entries</source>
        <translation>Записи</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Источник</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Выбрать папку</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Add or find a rule</source>
        <translation>Добавить или найти правило</translation>
    </message>
    <message>
        <source>Add or find a path</source>
        <translation>Добавить или найти путь</translation>
    </message>
    <message>
        <source>Add or find a host</source>
        <translation>Добавить или найти узел</translation>
    </message>
    <message>
        <source>Add or find a port</source>
        <translation>Добавить или найти порт</translation>
    </message>
    <message>
        <source>Add or find a name</source>
        <translation>Добавить или найти имя</translation>
    </message>
    <message>
        <source>New entry of “%1”</source>
        <translation>Новая запись в списке «%1»</translation>
    </message>
    <message>
        <source>%1, withheld</source>
        <translation>%1, приостановлено</translation>
    </message>
    <message>
        <source>%1, ignored</source>
        <translation>%1, игнорируется</translation>
    </message>
    <message>
        <source>This text is not in the list yet. Press Enter to add it, or clear the field.</source>
        <translation>Этого текста ещё нет в списке. Нажмите Enter, чтобы добавить его, или очистите поле.</translation>
    </message>
</context>
<context>
    <name>cordon::center::MainWindow</name>
    <message>
        <source>Pages</source>
        <translation>Страницы</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Параметры</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Рабочая область</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>No command runs until this is fixed. %1</source>
        <translation>Пока это не исправлено, команды не выполняются. %1</translation>
    </message>
    <message>
        <source>Open the file</source>
        <translation>Открыть файл</translation>
    </message>
    <message>
        <source>Cordon</source>
        <translation>Cordon</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Открыть папку…</translation>
    </message>
    <message>
        <source>No sandbox</source>
        <translation>Без песочницы</translation>
    </message>
    <message>
        <source>Repair it</source>
        <translation>Исправить</translation>
    </message>
</context>
<context>
    <name>cordon::center::Notifier</name>
    <message>
        <source>Show</source>
        <translation>Показать</translation>
    </message>
</context>
<context>
    <name>cordon::center::OptionsMenu</name>
    <message>
        <source>System language</source>
        <translation>Язык системы</translation>
    </message>
    <message>
        <source>System colours</source>
        <translation>Цвета системы</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая тема</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная тема</translation>
    </message>
    <message>
        <source>Stay in the tray when closed</source>
        <translation>При закрытии сворачивать в трей</translation>
    </message>
    <message>
        <source>About Cordon</source>
        <translation>О программе Cordon</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>Cordon %1 reviews, sandboxes and audits the shell commands of coding agents.</source>
        <translation>Cordon %1 проверяет команды оболочки ИИ-агентов, выполняет их в песочнице и ведёт их аудит.</translation>
    </message>
    <message>
        <source>Start in the tray at login</source>
        <translation>Запускать в трее при входе</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Alt+1 to Alt+0: open a page</source>
        <translation>От Alt+1 до Alt+0: открыть страницу</translation>
    </message>
    <message>
        <source>F6: go between the sidebar and the page</source>
        <translation>F6: перейти между боковой панелью и страницей</translation>
    </message>
    <message>
        <source>Ctrl+O: open a workspace</source>
        <translation>Ctrl+O: открыть рабочую область</translation>
    </message>
    <message>
        <source>Ctrl+S: save settings</source>
        <translation>Ctrl+S: сохранить настройки</translation>
    </message>
    <message>
        <source>Ctrl+F: search the audit log</source>
        <translation>Ctrl+F: искать в журнале аудита</translation>
    </message>
    <message>
        <source>Esc: go back from a session, or deny in the popup</source>
        <translation>Esc: выйти из сеанса или отклонить запрос</translation>
    </message>
    <message>
        <source>Alt+Left and Alt+Right: step through the waiting requests</source>
        <translation>Alt+Влево и Alt+Вправо: листать ожидающие запросы</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C and Ctrl+Shift+V: copy and paste in the terminal</source>
        <translation>Ctrl+Shift+C и Ctrl+Shift+V: копировать и вставить в терминале</translation>
    </message>
    <message>
        <source>F5: read the settings again</source>
        <translation>F5: перечитать настройки</translation>
    </message>
    <message>
        <source>Ctrl+W: close the window. Ctrl+Q: quit</source>
        <translation>Ctrl+W: закрыть окно. Ctrl+Q: выйти</translation>
    </message>
</context>
<context>
    <name>cordon::center::OverviewPage</name>
    <message>
        <source>Working</source>
        <translation>Идёт обработка</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Пресет</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Песочница</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Доверие</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>Требует внимания</translation>
    </message>
    <message>
        <source>Three steps to a protected agent</source>
        <translation>Три шага к защите агента</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>Агенты</translation>
    </message>
    <message>
        <source>Last 24 hours</source>
        <translation>За 24 часа</translation>
    </message>
    <message>
        <source>Activity in the last 24 hours</source>
        <translation>Активность за последние 24 часа</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Проверка…</translation>
    </message>
    <message>
        <source>Cordon is trying the sandbox.</source>
        <translation>Cordon проверяет песочницу.</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Свой</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Неизвестно</translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation>Выключена</translation>
    </message>
    <message>
        <source>Works, with %1</source>
        <translation>Работает (%1)</translation>
    </message>
    <message>
        <source>Does not work</source>
        <translation>Не работает</translation>
    </message>
    <message>
        <source>Nothing needs it</source>
        <translation>Не требуется</translation>
    </message>
    <message>
        <source>Not trusted</source>
        <translation>Доверия нет</translation>
    </message>
    <message>
        <source>Trusted</source>
        <translation>Доверие есть</translation>
    </message>
    <message>
        <source>Changed since approval</source>
        <translation>Есть изменения</translation>
    </message>
    <message>
        <source>No workspace</source>
        <translation>Нет рабочей области</translation>
    </message>
    <message>
        <source>Connect %1…</source>
        <translation>Подключить %1…</translation>
    </message>
    <message>
        <source>1. Check the sandbox</source>
        <translation>1. Проверьте песочницу</translation>
    </message>
    <message>
        <source>It starts on this computer.</source>
        <translation>На этом компьютере она запускается.</translation>
    </message>
    <message>
        <source>It does not start on this computer yet.</source>
        <translation>На этом компьютере она пока не запускается.</translation>
    </message>
    <message>
        <source>Open the doctor</source>
        <translation>Открыть диагностику</translation>
    </message>
    <message>
        <source>2. Choose a preset</source>
        <translation>2. Выберите пресет</translation>
    </message>
    <message>
        <source>It sets where commands run and who decides. The default suits most people.</source>
        <translation>Он определяет, где выполняются команды и кто решает. Большинству подходит пресет по умолчанию.</translation>
    </message>
    <message>
        <source>See the presets</source>
        <translation>Открыть пресеты</translation>
    </message>
    <message>
        <source>3. Connect an agent</source>
        <translation>3. Подключите агента</translation>
    </message>
    <message>
        <source>None was found. Install one, or connect it in advance below.</source>
        <translation>Агенты не найдены. Установите агента или заранее подключите его ниже.</translation>
    </message>
    <message>
        <source>You see each change to its settings before it is made.</source>
        <translation>Каждое изменение его настроек вы увидите заранее.</translation>
    </message>
    <message>
        <source>Repair…</source>
        <translation>Исправить…</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>Подключить…</translation>
    </message>
    <message>
        <source>Disconnect…</source>
        <translation>Отключить…</translation>
    </message>
    <message>
        <source>Open the setting</source>
        <translation>Открыть параметр</translation>
    </message>
    <message>
        <source>Now allowed</source>
        <translation>Уже разрешено</translation>
    </message>
    <message>
        <source>Allow…</source>
        <translation>Разрешить…</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Подробнее</translation>
    </message>
    <message>
        <source>Review the workspace</source>
        <translation>Проверить рабочую область</translation>
    </message>
    <message>
        <source>Choose a preset</source>
        <translation>Выбор пресета</translation>
    </message>
    <message>
        <source>Set up the judge</source>
        <translation>Настроить рецензента</translation>
    </message>
    <message>
        <source>Open the settings</source>
        <translation>Открыть настройки</translation>
    </message>
    <message>
        <source>Show the fix</source>
        <translation>Показать решение</translation>
    </message>
    <message>
        <source>Exceptions</source>
        <translation>Исключения</translation>
    </message>
    <message>
        <source>See what the agents did</source>
        <translation>Что делали агенты</translation>
    </message>
    <message>
        <source>Denied or blocked lately</source>
        <translation>Недавние отказы и блокировки</translation>
    </message>
    <message>
        <source>Close it</source>
        <translation>Закрыть доступ</translation>
    </message>
    <message>
        <source>Nothing was denied or blocked in the last week.</source>
        <translation>За последнюю неделю отказов и блокировок не было.</translation>
    </message>
</context>
<context>
    <name>cordon::center::Page</name>
    <message>
        <source>Unsaved changes</source>
        <translation>Несохранённые изменения</translation>
    </message>
    <message>
        <source>Save the changes on this page?</source>
        <translation>Сохранить изменения на этой странице?</translation>
    </message>
</context>
<context>
    <name>cordon::center::PathView</name>
    <message>
        <source>The folders of PATH</source>
        <translation>Папки в PATH</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Папка</translation>
    </message>
    <message>
        <source>The last command</source>
        <translation>Последняя команда</translation>
    </message>
    <message>
        <source>The next command</source>
        <translation>Следующая команда</translation>
    </message>
</context>
<context>
    <name>cordon::center::PresetCard</name>
    <message>
        <source>Nobody reviews them</source>
        <translation>Их никто не проверяет</translation>
    </message>
    <message>
        <source>A model decides; you, when it is unsure</source>
        <translation>Решает модель, при сомнении — вы</translation>
    </message>
    <message>
        <source>You decide</source>
        <translation>Решаете вы</translation>
    </message>
    <message>
        <source>Commands run in the sandbox</source>
        <translation>Команды — в песочнице</translation>
    </message>
    <message>
        <source>Commands run on the host</source>
        <translation>Команды — на хосте</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Текущий</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Недоступен</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>По умолчанию</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>Опасно</translation>
    </message>
</context>
<context>
    <name>cordon::center::PresetDialog</name>
    <message>
        <source>Choose a preset</source>
        <translation>Выбор пресета</translation>
    </message>
</context>
<context>
    <name>cordon::center::PresetPicker</name>
    <message>
        <source>Keep the current preset</source>
        <translation>Оставить текущий пресет</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Применить</translation>
    </message>
    <message>
        <source>What would change in your settings file</source>
        <translation>Что изменится в вашем файле настроек</translation>
    </message>
    <message>
        <source>A preset can be chosen once your settings file loads. Repair it in the JSON view of the Sandbox page.</source>
        <translation>Пресет можно будет выбрать, когда ваш файл настроек загрузится. Исправьте его на вкладке JSON страницы «Песочница».</translation>
    </message>
    <message>
        <source>This project&apos;s settings are stricter than yours, so “%1” applies in this workspace.</source>
        <translation>Настройки этого проекта строже ваших, поэтому в этой рабочей области действует пресет «%1».</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Свой</translation>
    </message>
    <message>
        <source>Your administrator&apos;s managed settings rule out some presets.</source>
        <translation>Некоторые пресеты исключены настройками администратора.</translation>
    </message>
    <message>
        <source>Choose a preset to see what would change</source>
        <translation>Выберите пресет, чтобы увидеть, что изменится</translation>
    </message>
    <message>
        <source>A preset applies to all workspaces. Your allow, ask and deny rules stay, and they are checked first in every preset.</source>
        <translation>Пресет действует во всех рабочих областях. Ваши правила разрешения, подтверждения и запрета сохраняются и при любом пресете проверяются первыми.</translation>
    </message>
    <message>
        <source>No judge is set up yet, so you are asked in its place. Set one up on the Commands page.</source>
        <translation>Рецензент ещё не настроен, поэтому вместо него решаете вы. Настройте его на странице «Команды».</translation>
    </message>
    <message>
        <source>What switching to “%1” changes</source>
        <translation>Что изменит переход на пресет «%1»</translation>
    </message>
    <message>
        <source>After the change</source>
        <translation>После изменения</translation>
    </message>
    <message>
        <source>You started in “Isolated” where changes can be undone, and in “Protected” everywhere else. Under both, Cordon asks before publishing, deploying and changing databases.</source>
        <translation>Ваш начальный пресет — «Изолированный» там, где изменения можно отменить, и «Защищённый» в остальных случаях. В обоих Cordon спрашивает перед публикацией, развёртыванием и изменением баз данных.</translation>
    </message>
    <message>
        <source>Custom: your settings match no preset, because sandboxed commands skip review.</source>
        <translation>Свой: настройки не совпадают ни с одним пресетом, потому что команды в песочнице не проверяются.</translation>
    </message>
    <message>
        <source>Custom: your settings match no preset, because the sandbox is optional.</source>
        <translation>Свой: настройки не совпадают ни с одним пресетом, потому что песочница необязательна.</translation>
    </message>
    <message>
        <source>“%1” changes from “%2” to “%3”.</source>
        <translation>«%1»: было «%2», станет «%3».</translation>
    </message>
</context>
<context>
    <name>cordon::center::PreviewDialog</name>
    <message>
        <source>Preview changes</source>
        <translation>Предпросмотр</translation>
    </message>
    <message>
        <source>A preview runs in the sandbox, on a throwaway copy and with no network. The real run may differ.</source>
        <translation>Предпросмотр выполняется в песочнице, на временной копии и без сети. Настоящий запуск может дать другой результат.</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Изменения</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Вывод</translation>
    </message>
    <message>
        <source>No output.</source>
        <translation>Вывода нет.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Откатить</translation>
    </message>
    <message>
        <source>Apply these changes</source>
        <translation>Применить эти изменения</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Выполняется</translation>
    </message>
    <message>
        <source>There is no preview</source>
        <translation>Предпросмотр недоступен</translation>
    </message>
    <message>
        <source>Changes and output</source>
        <translation>Изменения и вывод</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Отклонить</translation>
    </message>
    <message>
        <source>Allow once</source>
        <translation>Разрешить один раз</translation>
    </message>
    <message>
        <source>Trying the command…</source>
        <translation>Пробный запуск команды…</translation>
    </message>
    <message>
        <source>[Earlier output is not shown.]</source>
        <translation>[Начало вывода не показано.]</translation>
    </message>
    <message>
        <source>It tried to reach %1. A preview has no network.</source>
        <translation>Команда пыталась обратиться к %1. В предпросмотре сети нет.</translation>
    </message>
    <message>
        <source>The changes are made.</source>
        <translation>Изменения внесены.</translation>
    </message>
    <message>
        <source>The changes are undone.</source>
        <translation>Изменения отменены.</translation>
    </message>
</context>
<context>
    <name>cordon::center::ProcessesView</name>
    <message>
        <source>Processes and ports</source>
        <translation>Процессы и порты</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Сеанс</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Рабочая область</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>Процесс</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Порты</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>Open in the browser</source>
        <translation>Открыть в браузере</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Остановить</translation>
    </message>
    <message>
        <source>Stops all that the same command started.</source>
        <translation>Останавливает всё, что запустила та же команда.</translation>
    </message>
    <message>
        <source>No process is running</source>
        <translation>Нет запущенных процессов</translation>
    </message>
    <message>
        <source>Servers that commands leave behind appear here.</source>
        <translation>Здесь появляются серверы, которые команды оставили работать.</translation>
    </message>
    <message>
        <source>%1 (shared)</source>
        <translation>%1 (общий)</translation>
    </message>
</context>
<context>
    <name>cordon::center::PromptView</name>
    <message>
        <source>The judge&apos;s prompt</source>
        <translation>Промпт рецензента</translation>
    </message>
    <message>
        <source>The judge gets one prompt: a trusted workspace&apos;s guard-judge.md, or else the one beside your settings, or else the built-in one.</source>
        <translation>Рецензент получает один промпт: guard-judge.md доверенной рабочей области, иначе такой же файл рядом с вашими настройками, иначе встроенный.</translation>
    </message>
    <message>
        <source>This trusted workspace&apos;s prompt applies: %1</source>
        <translation>Действует промпт этой доверенной рабочей области: %1</translation>
    </message>
    <message>
        <source>Your own prompt applies: %1</source>
        <translation>Действует ваш собственный промпт: %1</translation>
    </message>
    <message>
        <source>The built-in prompt applies.</source>
        <translation>Действует встроенный промпт.</translation>
    </message>
    <message>
        <source>Save a copy to edit</source>
        <translation>Сохранить копию для правки</translation>
    </message>
</context>
<context>
    <name>cordon::center::PruneDialog</name>
    <message>
        <source>Remove old sessions</source>
        <translation>Удаление старых сеансов</translation>
    </message>
    <message>
        <source>A removed log cannot be brought back. The removal is recorded, and the other logs still verify.</source>
        <translation>Удалённый журнал нельзя вернуть. Удаление будет записано, а остальные журналы по-прежнему пройдут проверку.</translation>
    </message>
    <message>
        <source>&amp;Days since the last activity, at least</source>
        <translation>&amp;Дней с последней активности, не менее</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message numerus="yes">
        <source>The logs of %n session(s) were removed: %1.</source>
        <translation>
            <numerusform>Удалены журналы %n сеанса: %1.</numerusform>
            <numerusform>Удалены журналы %n сеансов: %1.</numerusform>
            <numerusform>Удалены журналы %n сеансов: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This would remove the logs of %n session(s): %1.</source>
        <translation>
            <numerusform>Будут удалены журналы %n сеанса: %1.</numerusform>
            <numerusform>Будут удалены журналы %n сеансов: %1.</numerusform>
            <numerusform>Будут удалены журналы %n сеансов: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cordon::center::RecordPane</name>
    <message>
        <source>Command or record</source>
        <translation>Команда или запись</translation>
    </message>
    <message>
        <source>Records of this run</source>
        <translation>Записи этого запуска</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>In this run</source>
        <translation>В этом запуске</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Make a rule from this…</source>
        <translation>Создать правило…</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>Причина: %1</translation>
    </message>
    <message>
        <source>Rule: %1</source>
        <translation>Правило: %1</translation>
    </message>
    <message>
        <source>From: %1</source>
        <translation>Источник: %1</translation>
    </message>
    <message>
        <source>Variables: %1</source>
        <translation>Переменные: %1</translation>
    </message>
    <message>
        <source>Folder: %1</source>
        <translation>Папка: %1</translation>
    </message>
    <message>
        <source>Session: %1</source>
        <translation>Сеанс: %1</translation>
    </message>
    <message>
        <source>… The rest is in the export.</source>
        <translation>… Остальное — в экспорте.</translation>
    </message>
    <message numerus="yes">
        <source>%n more record(s)</source>
        <translation>
            <numerusform>Ещё %n запись</numerusform>
            <numerusform>Ещё %n записи</numerusform>
            <numerusform>Ещё %n записей</numerusform>
        </translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Подробнее</translation>
    </message>
    <message>
        <source>Show the session</source>
        <translation>Показать сеанс</translation>
    </message>
    <message>
        <source>Changes and undo</source>
        <translation>Изменения и откат</translation>
    </message>
</context>
<context>
    <name>cordon::center::RequestView</name>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Переменные</translation>
    </message>
    <message>
        <source>The judge</source>
        <translation>Модель-рецензент</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Где</translation>
    </message>
    <message>
        <source>%1 — %2</source>
        <translation>%1 — %2</translation>
    </message>
    <message numerus="yes">
        <source>%n more part(s), marked above.</source>
        <translation>
            <numerusform>Выше отмечена ещё %n часть.</numerusform>
            <numerusform>Выше отмечены ещё %n части.</numerusform>
            <numerusform>Выше отмечено ещё %n частей.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show the changes</source>
        <translation>Показать изменения</translation>
    </message>
    <message>
        <source>The workspace changed and lost your trust, so its own rules are withheld.</source>
        <translation>Рабочая область изменилась и утратила ваше доверие, поэтому её правила не действуют.</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>A terminal</source>
        <translation>Терминал</translation>
    </message>
    <message>
        <source>Your command from the Run page, in %1</source>
        <translation>Ваша команда со страницы «Запуск», проект %1</translation>
    </message>
    <message>
        <source>%1 asks, in %2</source>
        <translation>%1 спрашивает, проект %2</translation>
    </message>
    <message>
        <source>In the sandbox, in %1</source>
        <translation>В песочнице, в %1</translation>
    </message>
    <message>
        <source>On the host, with no sandbox, in %1</source>
        <translation>На хосте, без песочницы, в %1</translation>
    </message>
    <message>
        <source>Session %1</source>
        <translation>Сеанс %1</translation>
    </message>
    <message numerus="yes">
        <source>The command has %Ln line(s). Scroll to read all of it.</source>
        <translation>
            <numerusform>В команде %Ln строка. Прокрутите, чтобы прочитать всё.</numerusform>
            <numerusform>В команде %Ln строки. Прокрутите, чтобы прочитать всё.</numerusform>
            <numerusform>В команде %Ln строк. Прокрутите, чтобы прочитать всё.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cordon::center::RuleDialog</name>
    <message>
        <source>Make a rule</source>
        <translation>Создание правила</translation>
    </message>
    <message>
        <source>Add to</source>
        <translation>Добавить в</translation>
    </message>
    <message>
        <source>Rules, one a line</source>
        <translation>Правила, по одному в строке</translation>
    </message>
    <message>
        <source>Saved in</source>
        <translation>Сохранить в</translation>
    </message>
    <message>
        <source>The rule applies to every agent, in every workspace.</source>
        <translation>Правило действует для всех агентов во всех рабочих областях.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Add the rule</source>
        <translation>Добавить правило</translation>
    </message>
</context>
<context>
    <name>cordon::center::RunPage</name>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Type a command, such as git status</source>
        <translation>Введите команду, например git status</translation>
    </message>
    <message>
        <source>Enter runs, Shift+Enter adds a line, Ctrl+S picks a preset. Start with ! to run directly on the host.</source>
        <translation>Enter — выполнить, Shift+Enter — новая строка, Ctrl+S — выбрать пресет. Начните с !, чтобы выполнить прямо на хосте.</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Команды</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Где</translation>
    </message>
    <message>
        <source>Started by</source>
        <translation>Кто запустил</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Вывод</translation>
    </message>
    <message>
        <source>Show in the audit log</source>
        <translation>Показать в журнале аудита</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Остановить</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Выполняется</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>Прервана</translation>
    </message>
    <message>
        <source>In the sandbox</source>
        <translation>В песочнице</translation>
    </message>
    <message>
        <source>On the host</source>
        <translation>На хосте</translation>
    </message>
    <message>
        <source>Nothing is running</source>
        <translation>Ничего не выполняется</translation>
    </message>
    <message>
        <source>Your commands and those of agents appear here.</source>
        <translation>Здесь появятся ваши команды и команды агентов.</translation>
    </message>
    <message>
        <source>Commands are running</source>
        <translation>Выполняются команды</translation>
    </message>
    <message numerus="yes">
        <source>Closing stops %n command(s) that you started here. Those of agents carry on.</source>
        <translation>
            <numerusform>Закрытие остановит %n команду, запущенную вами здесь. Команды агентов продолжат работу.</numerusform>
            <numerusform>Закрытие остановит %n команды, запущенные вами здесь. Команды агентов продолжат работу.</numerusform>
            <numerusform>Закрытие остановит %n команд, запущенных вами здесь. Команды агентов продолжат работу.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>Остановить и закрыть</translation>
    </message>
    <message>
        <source>Run on the host</source>
        <translation>Выполнить на хосте</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Выполнить</translation>
    </message>
    <message>
        <source>Preset: %1</source>
        <translation>Пресет: %1</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Свой</translation>
    </message>
    <message>
        <source>A command runs in a workspace.</source>
        <translation>Для выполнения команды нужна рабочая область.</translation>
    </message>
    <message>
        <source>Choose a workspace…</source>
        <translation>Выбрать рабочую область…</translation>
    </message>
    <message>
        <source>Danger: this runs directly on the host, with no review and no sandbox. It is recorded in the audit log.</source>
        <translation>Опасно: команда выполнится прямо на хосте, без проверки и без песочницы. Она будет записана в журнал аудита.</translation>
    </message>
    <message>
        <source>Waiting for approval</source>
        <translation>Ждёт подтверждения</translation>
    </message>
    <message>
        <source>Under the policy</source>
        <translation>Согласно политике</translation>
    </message>
    <message>
        <source>Directly on the host</source>
        <translation>Прямо на хосте</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Вы</translation>
    </message>
    <message>
        <source>The output goes to the agent or terminal that started this command.</source>
        <translation>Вывод получает агент или терминал, запустивший эту команду.</translation>
    </message>
    <message>
        <source>No output.</source>
        <translation>Вывода нет.</translation>
    </message>
    <message>
        <source>Select a command to see its output.</source>
        <translation>Выберите команду, чтобы увидеть её вывод.</translation>
    </message>
    <message>
        <source>Processes and ports</source>
        <translation>Процессы и порты</translation>
    </message>
    <message>
        <source>Commands and processes</source>
        <translation>Команды и процессы</translation>
    </message>
    <message>
        <source>Keys go to the command. Shift+Tab leaves.</source>
        <translation>Ввод идёт команде. Выход: Shift+Tab.</translation>
    </message>
    <message>
        <source>[Earlier output is not shown.]</source>
        <translation>[Начало вывода не показано.]</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Предпросмотр</translation>
    </message>
</context>
<context>
    <name>cordon::center::SandboxPage</name>
    <message>
        <source>No effect: name a file inside it</source>
        <translation>Не действует: укажите файл внутри</translation>
    </message>
</context>
<context>
    <name>cordon::center::SessionText</name>
    <message>
        <source>%1 in %2</source>
        <translation>%1 в %2</translation>
    </message>
    <message>
        <source>A terminal</source>
        <translation>Терминал</translation>
    </message>
    <message numerus="yes">
        <source>%Ln command(s)</source>
        <translation>
            <numerusform>%Ln команда</numerusform>
            <numerusform>%Ln команды</numerusform>
            <numerusform>%Ln команд</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln on the host</source>
        <translation>
            <numerusform>%Ln на хосте</numerusform>
            <numerusform>%Ln на хосте</numerusform>
            <numerusform>%Ln на хосте</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln edit(s)</source>
        <translation>
            <numerusform>%Ln правка</numerusform>
            <numerusform>%Ln правки</numerusform>
            <numerusform>%Ln правок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) changed</source>
        <translation>
            <numerusform>изменён %Ln файл</numerusform>
            <numerusform>изменены %Ln файла</numerusform>
            <numerusform>изменено %Ln файлов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln deleted</source>
        <translation>
            <numerusform>%Ln удалён</numerusform>
            <numerusform>%Ln удалены</numerusform>
            <numerusform>%Ln удалено</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln host(s)</source>
        <translation>
            <numerusform>%Ln узел</numerusform>
            <numerusform>%Ln узла</numerusform>
            <numerusform>%Ln узлов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln use(s) of credentials</source>
        <translation>
            <numerusform>%Ln действие от вашего имени</numerusform>
            <numerusform>%Ln действия от вашего имени</numerusform>
            <numerusform>%Ln действий от вашего имени</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln denied or blocked</source>
        <translation>
            <numerusform>%Ln отказ или блокировка</numerusform>
            <numerusform>%Ln отказа или блокировки</numerusform>
            <numerusform>%Ln отказов или блокировок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln still running</source>
        <translation>
            <numerusform>%Ln ещё работает</numerusform>
            <numerusform>%Ln ещё работают</numerusform>
            <numerusform>%Ln ещё работают</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cordon::center::SessionView</name>
    <message>
        <source>All sessions</source>
        <translation>Все сеансы</translation>
    </message>
    <message>
        <source>End the session</source>
        <translation>Завершить сеанс</translation>
    </message>
    <message>
        <source>Stops its processes, and ends what was allowed for it.</source>
        <translation>Останавливает его процессы и отзывает выданные ему разрешения.</translation>
    </message>
    <message>
        <source>&amp;Redo…</source>
        <translation>&amp;Вернуть…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Откатить</translation>
    </message>
    <message>
        <source>What the session did</source>
        <translation>Что происходило в сеансе</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Хронология</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Узлы</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Узел</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Разрешено</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>Отклонено</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>Учётные данные</translation>
    </message>
    <message>
        <source>Act</source>
        <translation>Действие</translation>
    </message>
    <message>
        <source>Denied or blocked</source>
        <translation>Отказы и блокировки</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Описание</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Show the &amp;whole session</source>
        <translation>Показать весь &amp;сеанс</translation>
    </message>
    <message>
        <source>Take back the latest undo</source>
        <translation>Вернуть то, что убрал последний откат</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>Процессы</translation>
    </message>
    <message>
        <source>Changes of the whole session</source>
        <translation>Изменения за весь сеанс</translation>
    </message>
    <message>
        <source>Changes of this step</source>
        <translation>Изменения на этом шаге</translation>
    </message>
    <message>
        <source>Finding the changes…</source>
        <translation>Поиск изменений…</translation>
    </message>
    <message>
        <source>No file of the project changed</source>
        <translation>Ни один файл проекта не изменился</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Откачено</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln файл</numerusform>
            <numerusform>%Ln файла</numerusform>
            <numerusform>%Ln файлов</numerusform>
        </translation>
    </message>
    <message>
        <source>The selected file…</source>
        <translation>Выбранный файл…</translation>
    </message>
    <message>
        <source>Undo the changes to %1</source>
        <translation>Откатить изменения в %1</translation>
    </message>
    <message>
        <source>The selected step…</source>
        <translation>Выбранный шаг…</translation>
    </message>
    <message>
        <source>Undo “%1”</source>
        <translation>Откатить «%1»</translation>
    </message>
    <message>
        <source>The selected step and all after it…</source>
        <translation>Выбранный шаг и все после него…</translation>
    </message>
    <message>
        <source>Undo everything since “%1”</source>
        <translation>Откатить всё, начиная с «%1»</translation>
    </message>
    <message>
        <source>The whole session…</source>
        <translation>Весь сеанс…</translation>
    </message>
    <message>
        <source>Undo the whole session</source>
        <translation>Откатить весь сеанс</translation>
    </message>
</context>
<context>
    <name>cordon::center::SessionsPage</name>
    <message>
        <source>Period</source>
        <translation>Период</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>За всё время</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Сегодня</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>За 7 дней</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>Рабочие области</translation>
    </message>
    <message>
        <source>All workspaces</source>
        <translation>Все рабочие области</translation>
    </message>
    <message>
        <source>This workspace</source>
        <translation>Эта рабочая область</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>Сеансы</translation>
    </message>
    <message numerus="yes">
        <source>%Ln session(s)</source>
        <translation>
            <numerusform>%Ln сеанс</numerusform>
            <numerusform>%Ln сеанса</numerusform>
            <numerusform>%Ln сеансов</numerusform>
        </translation>
    </message>
    <message>
        <source>No session matches</source>
        <translation>Подходящих сеансов нет</translation>
    </message>
    <message>
        <source>Show all sessions</source>
        <translation>Показать все сеансы</translation>
    </message>
    <message>
        <source>No session yet</source>
        <translation>Сеансов пока нет</translation>
    </message>
    <message>
        <source>What a connected agent runs and changes appears here, where you can undo it.</source>
        <translation>Здесь видно, что выполняет и меняет подключённый агент, и здесь же это можно откатить.</translation>
    </message>
</context>
<context>
    <name>cordon::center::SettingControl</name>
    <message>
        <source>Enable only the ticked ones</source>
        <translation>Включить только отмеченные</translation>
    </message>
</context>
<context>
    <name>cordon::center::SettingRow</name>
    <message>
        <source>Take this setting out of the file</source>
        <translation>Убрать этот параметр из файла</translation>
    </message>
    <message>
        <source>Reset “%1”</source>
        <translation>Сбросить «%1»</translation>
    </message>
    <message>
        <source>Locked by your administrator</source>
        <translation>Заблокировано администратором</translation>
    </message>
    <message>
        <source>Only for administrators</source>
        <translation>Только для администраторов</translation>
    </message>
    <message>
        <source>Not for projects</source>
        <translation>Не для проектов</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Пусто</translation>
    </message>
    <message>
        <source>Entries: %1</source>
        <translation>Записей: %1</translation>
    </message>
    <message>
        <source>In this workspace, %1 sets it to: %2</source>
        <translation>В этой рабочей области %1 задаёт значение: %2</translation>
    </message>
    <message>
        <source>Review trust</source>
        <translation>Проверить доверие</translation>
    </message>
</context>
<context>
    <name>cordon::center::SettingsPage</name>
    <message>
        <source>&amp;Edit:</source>
        <translation>&amp;Изменить:</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Отменить правки</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Ctrl+S</source>
        <translation>Ctrl+S</translation>
    </message>
    <message>
        <source>Groups of settings</source>
        <translation>Группы настроек</translation>
    </message>
    <message>
        <source>Your settings, for all workspaces</source>
        <translation>Ваши настройки для всех рабочих областей</translation>
    </message>
    <message>
        <source>This project: %1</source>
        <translation>Этот проект: %1</translation>
    </message>
    <message>
        <source>Discard mine and reload</source>
        <translation>Отбросить правки и перечитать</translation>
    </message>
    <message>
        <source>Keep my text</source>
        <translation>Оставить мой текст</translation>
    </message>
    <message>
        <source>Another program changed this file while you were editing it.</source>
        <translation>Пока вы редактировали этот файл, его изменила другая программа.</translation>
    </message>
    <message>
        <source>Project settings are left out here until %1 loads.</source>
        <translation>Настройки проекта здесь не учитываются, пока не загрузится %1.</translation>
    </message>
    <message>
        <source>Repair it</source>
        <translation>Исправить</translation>
    </message>
    <message>
        <source>This changes a protected setting. After saving, approve the workspace again on the Trust page.</source>
        <translation>Изменён защищённый параметр. После сохранения снова подтвердите рабочую область на странице «Доверие».</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Не сохранено</translation>
    </message>
    <message>
        <source>Cordon has kept the last version of this file that loaded.</source>
        <translation>Cordon сохранил последнюю версию этого файла, которая загружалась.</translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation>Восстановить</translation>
    </message>
</context>
<context>
    <name>cordon::center::StarterDialog</name>
    <message>
        <source>Newer starter rules</source>
        <translation>Новые начальные правила</translation>
    </message>
    <message>
        <source>Groups that you can switch take the place of the old starter list in your file. Your preset and your own rules stay.</source>
        <translation>Вместо старого начального списка в вашем файле появятся группы, которые можно включать и выключать. Пресет и ваши правила сохранятся.</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Сейчас</translation>
    </message>
    <message>
        <source>After the change</source>
        <translation>После изменения</translation>
    </message>
    <message>
        <source>Your settings</source>
        <translation>Ваши настройки</translation>
    </message>
    <message>
        <source>Newly allowed (%1)</source>
        <translation>Будет разрешено (%1)</translation>
    </message>
    <message>
        <source>Newly asked about (%1)</source>
        <translation>Потребует подтверждения (%1)</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>Использовать эти правила</translation>
    </message>
</context>
<context>
    <name>cordon::center::Terminal</name>
    <message>
        <source>[The rest of the output cannot be shown.]</source>
        <translation>[Остальной вывод показать нельзя.]</translation>
    </message>
    <message>
        <source>[Some output could not be shown.]</source>
        <translation>[Часть вывода не удалось показать.]</translation>
    </message>
</context>
<context>
    <name>cordon::center::TerminalView</name>
    <message>
        <source>Copy all</source>
        <translation>Копировать всё</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставить</translation>
    </message>
</context>
<context>
    <name>cordon::center::ToolchainsPage</name>
    <message>
        <source>Looking for toolchains…</source>
        <translation>Поиск наборов инструментов…</translation>
    </message>
    <message>
        <source>Toolchains cannot be listed</source>
        <translation>Не удалось получить список наборов инструментов</translation>
    </message>
    <message>
        <source>Discovery is off</source>
        <translation>Поиск выключен</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Не найден</translation>
    </message>
    <message>
        <source>Found, enabled</source>
        <translation>Найден, включён</translation>
    </message>
    <message>
        <source>Found, not enabled</source>
        <translation>Найден, не включён</translation>
    </message>
    <message>
        <source>System folders</source>
        <translation>Системные папки</translation>
    </message>
    <message>
        <source>Unavailable: it does not exist</source>
        <translation>Недоступен: не существует</translation>
    </message>
    <message>
        <source>Unavailable: it is unreadable</source>
        <translation>Недоступен: закрыт для чтения</translation>
    </message>
    <message>
        <source>This is the PATH of the last command that %1 ran in this workspace, at %2.</source>
        <translation>Это PATH последней команды агента %1 в этой рабочей области (%2).</translation>
    </message>
    <message>
        <source>No agent has run a command in this workspace yet, so this is the window&apos;s own PATH. An agent may have another.</source>
        <translation>В этой рабочей области агенты ещё не выполняли команд, поэтому показан PATH самого окна. У агента он может быть другим.</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Получила</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Исключена</translation>
    </message>
    <message>
        <source>Gets it</source>
        <translation>Получит</translation>
    </message>
    <message>
        <source>These settings take folders off PATH: %1</source>
        <translation>Эти настройки убирают папки из PATH: %1</translation>
    </message>
</context>
<context>
    <name>cordon::center::Tray</name>
    <message>
        <source>Checking…</source>
        <translation>Проверка…</translation>
    </message>
    <message numerus="yes">
        <source>%n request(s) waiting</source>
        <translation>
            <numerusform>Ожидает %n запрос</numerusform>
            <numerusform>Ожидают %n запроса</numerusform>
            <numerusform>Ожидают %n запросов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n request(s) missed</source>
        <translation>
            <numerusform>%n пропущенный запрос</numerusform>
            <numerusform>%n пропущенных запроса</numerusform>
            <numerusform>%n пропущенных запросов</numerusform>
        </translation>
    </message>
    <message>
        <source>Open Cordon</source>
        <translation>Открыть Cordon</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выйти</translation>
    </message>
</context>
<context>
    <name>cordon::center::TrustPage</name>
    <message>
        <source>Reading the protected content</source>
        <translation>Чтение защищённого содержимого</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>Перечитать</translation>
    </message>
    <message>
        <source>Re&amp;voke…</source>
        <translation>&amp;Отозвать…</translation>
    </message>
    <message>
        <source>&amp;Approve…</source>
        <translation>&amp;Доверять…</translation>
    </message>
    <message>
        <source>Fingerprint:</source>
        <translation>Отпечаток:</translation>
    </message>
    <message>
        <source>Protected items</source>
        <translation>Защищённые элементы</translation>
    </message>
    <message>
        <source>Protected item</source>
        <translation>Защищённый элемент</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Изменение</translation>
    </message>
    <message>
        <source>&amp;Full text</source>
        <translation>&amp;Весь текст</translation>
    </message>
    <message>
        <source>Changes since your approval</source>
        <translation>Изменения после вашего подтверждения</translation>
    </message>
    <message>
        <source>Content of the item</source>
        <translation>Содержимое элемента</translation>
    </message>
    <message>
        <source>Cordon withholds only its own project settings, and never runs a repository&apos;s hooks. It cannot stop another agent from loading hooks, servers or instructions.</source>
        <translation>Cordon приостанавливает только свои настройки проекта и никогда не запускает хуки репозитория. Помешать другому агенту загрузить хуки, серверы или инструкции он не может.</translation>
    </message>
    <message>
        <source>As you approved it</source>
        <translation>При подтверждении</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Сейчас</translation>
    </message>
    <message>
        <source>The content changed after it was shown. Review it again.</source>
        <translation>Содержимое изменилось после показа. Просмотрите его снова.</translation>
    </message>
    <message>
        <source>Reading the protected content…</source>
        <translation>Чтение защищённого содержимого…</translation>
    </message>
    <message>
        <source>No workspace</source>
        <translation>Нет рабочей области</translation>
    </message>
    <message>
        <source>Choose a workspace to see what it asks you to trust.</source>
        <translation>Выберите рабочую область, чтобы увидеть, что в ней требует вашего доверия.</translation>
    </message>
    <message>
        <source>Nothing to trust here</source>
        <translation>Здесь ничто не требует доверия</translation>
    </message>
    <message>
        <source>This workspace has no agent instructions, hooks, MCP servers or settings that would need your approval.</source>
        <translation>В этой рабочей области нет инструкций для агентов, хуков, серверов MCP или настроек, требующих вашего подтверждения.</translation>
    </message>
    <message>
        <source>Trusted</source>
        <translation>Доверие есть</translation>
    </message>
    <message>
        <source>You approved this content on %1. Any change withdraws the approval.</source>
        <translation>Вы подтвердили это содержимое %1. Любое изменение отменяет подтверждение.</translation>
    </message>
    <message>
        <source>You approved the same content on %1, in the worktree %2.</source>
        <translation>Вы подтвердили такое же содержимое %1 в рабочем дереве %2.</translation>
    </message>
    <message>
        <source>Changed since you approved it</source>
        <translation>Изменена после подтверждения</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) changed after your approval of %1. The project&apos;s protected settings are withheld until you approve again.</source>
        <translation>
            <numerusform>После вашего подтверждения (%1) изменился %n элемент. Защищённые настройки проекта приостановлены до нового подтверждения.</numerusform>
            <numerusform>После вашего подтверждения (%1) изменились %n элемента. Защищённые настройки проекта приостановлены до нового подтверждения.</numerusform>
            <numerusform>После вашего подтверждения (%1) изменилось %n элементов. Защищённые настройки проекта приостановлены до нового подтверждения.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not trusted</source>
        <translation>Доверия нет</translation>
    </message>
    <message>
        <source>These items can make an agent run code or follow instructions. The project&apos;s protected settings are withheld until you approve them.</source>
        <translation>Эти элементы могут заставить агента выполнять код или следовать инструкциям. Защищённые настройки проекта приостановлены до вашего подтверждения.</translation>
    </message>
    <message>
        <source>%1 switches an agent&apos;s hooks off, so its commands would bypass Cordon.</source>
        <translation>%1 выключает хуки агента, поэтому его команды пойдут в обход Cordon.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Добавлено</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Удалено</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Изменено</translation>
    </message>
    <message>
        <source>Executable</source>
        <translation>Исполняемый</translation>
    </message>
    <message>
        <source>The project&apos;s allowed commands, allowed hosts, toolchain folders and judge prompt will apply, until any protected item changes.</source>
        <translation>Разрешённые команды и узлы, папки наборов инструментов и промпт рецензента этого проекта будут действовать, пока не изменится какой-либо защищённый элемент.</translation>
    </message>
    <message>
        <source>Trust %1?</source>
        <translation>Доверять %1?</translation>
    </message>
    <message>
        <source>Fingerprint: %1</source>
        <translation>Отпечаток: %1</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Доверять</translation>
    </message>
    <message>
        <source>Stop trusting %1?</source>
        <translation>Перестать доверять %1?</translation>
    </message>
    <message>
        <source>The approval and its snapshot are removed, for every worktree of this repository.</source>
        <translation>Подтверждение и его снимок будут удалены для всех рабочих деревьев этого репозитория.</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Отозвать</translation>
    </message>
    <message>
        <source>Workspace trust</source>
        <translation>Доверие к рабочей области</translation>
    </message>
    <message>
        <source>Only instructions changed after your approval of %1, so the project&apos;s settings still apply.</source>
        <translation>После вашего подтверждения от %1 изменились только инструкции, поэтому настройки проекта по-прежнему действуют.</translation>
    </message>
    <message>
        <source>Agents and editors may run these:</source>
        <translation>Агенты и редакторы могут запускать:</translation>
    </message>
</context>
<context>
    <name>cordon::center::UndoDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Откатить</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Сейчас</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>После изменения</translation>
    </message>
    <message>
        <source>Finding what would change…</source>
        <translation>Поиск того, что изменится…</translation>
    </message>
    <message>
        <source>No file of the project would change</source>
        <translation>Файлы проекта не изменятся</translation>
    </message>
    <message>
        <source>The processes that these commands left running are stopped first.</source>
        <translation>Сначала будут остановлены процессы, оставленные этими командами.</translation>
    </message>
    <message>
        <source>Replace them anyway</source>
        <translation>Всё равно заменить</translation>
    </message>
    <message>
        <source>These files stand in the way. What is replaced is saved first, unless its line says otherwise.</source>
        <translation>Мешают эти файлы. Заменяемое сначала сохраняется, если в его строке не сказано иное.</translation>
    </message>
    <message>
        <source>More has changed since the preview, so nothing was done. Look at it again.</source>
        <translation>После предпросмотра появились новые изменения, поэтому ничего не сделано. Посмотрите ещё раз.</translation>
    </message>
</context>
<context>
    <name>cordon::center::WorkspaceChooser</name>
    <message>
        <source>No workspace</source>
        <translation>Нет рабочей области</translation>
    </message>
    <message>
        <source>Choose a workspace</source>
        <translation>Выбор рабочей области</translation>
    </message>
</context>
</TS>
