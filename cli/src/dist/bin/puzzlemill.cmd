@echo off
rem Starts Puzzlemill on the JDK of JAVA_HOME, or else the one on the PATH.
rem PUZZLEMILL_JAVA_OPTS adds JVM options, and overrides those of jvm.options and heap.options.
rem The jars of PUZZLEMILL_PLUGINS, or else of the folder plugins, join the class path.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
"%java%" -version >nul 2>&1
if errorlevel 1 (
  echo puzzlemill: no Java was found; install JDK 17 or newer, or set JAVA_HOME 1>&2
  exit /b 2
)
for %%j in ("%~dp0..\lib\puzzlemill-cli-*.jar") do set "jar=%%~fj"
rem From the boot class path lz4-java uses its Java code, and so unpacks no library that would be left behind.
for %%j in ("%~dp0..\lib\lz4-java-*.jar") do set "boot=-Xbootclasspath/a:%%~fj"
set "plugins=%~dp0..\plugins"
if defined PUZZLEMILL_PLUGINS set "plugins=%PUZZLEMILL_PLUGINS%"
if defined PUZZLEMILL_PLUGINS if not exist "%plugins%\" (
  echo puzzlemill: PUZZLEMILL_PLUGINS names no folder 1>&2
  exit /b 2
)

rem The jar's manifest says the same, but counts only under -jar, which admits no plugins.
set "flags=--add-exports=java.base/jdk.internal.module=ALL-UNNAMED --enable-native-access=ALL-UNNAMED"
rem Only newer JDKs know this option, and they warn without it.
set "unsafe=--sun-misc-unsafe-memory-access=allow"
"%java%" %unsafe% -version >nul 2>&1 || set "unsafe="

set "ceiling="
set /a "megabytes=512+64*NUMBER_OF_PROCESSORS"
for %%c in (run sweep serve broker ingest worker aggregator) do if "%~1"=="%%c" set "ceiling=-Xmx%megabytes%m"

rem The JVM refuses two collectors, and sizes that contradict each other, so ours give way.
set heap="@%~dp0heap.options"
set "collector="
call :given "+UseG1GC +UseParallelGC +UseZGC +UseShenandoahGC +UseEpsilonGC" && set "collector=-XX:-UseSerialGC" && set "heap="
call :given "Xm[nsx] HeapSize= NewSize= NewRatio= RAM[A-Za-z]*=" && set "ceiling="
call :given "Xm[ns] Xmx[0-9][0-9][mM] Xmx[1-4][0-9][0-9][mM] Xmx[0-9]*[kK] HeapSize= NewSize= NewRatio= RAM[A-Za-z]*=" && set "heap="

set options="@%~dp0jvm.options" %heap% %ceiling% %collector% %flags% %unsafe% "%boot%" %PUZZLEMILL_JAVA_OPTS% -cp "%jar%;%plugins%\*"

rem A JVM that cannot start ends with 1, as a finished job may. So it is tried first, unless the trial would wait for a debugger.
call :given "jdwp" || "%java%" --dry-run %options% org.puzzlemill.cli.Main >nul 2>&1 <nul
if errorlevel 1 (
  echo puzzlemill: Java cannot start; JDK 17 or newer is needed, and PUZZLEMILL_JAVA_OPTS must suit it 1>&2
  exit /b 2
)
"%java%" %options% org.puzzlemill.cli.Main %*
exit /b %errorlevel%

rem Succeeds if one of the patterns is found among the user's JVM options.
:given
set | findstr /b /i "JAVA_TOOL_OPTIONS= JDK_JAVA_OPTIONS= PUZZLEMILL_JAVA_OPTS= _JAVA_OPTIONS=" | findstr /r %1 >nul
exit /b %errorlevel%
