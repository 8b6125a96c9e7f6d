@echo off
rem Starts Puzzlemill on the JDK of JAVA_HOME, or else the one on the PATH.
rem PUZZLEMILL_JAVA_OPTS adds JVM options, and overrides those of jvm.options.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
"%java%" -version >nul 2>&1
if errorlevel 1 (
  echo puzzlemill: no Java was found; install JDK 17 or newer, or set JAVA_HOME 1>&2
  exit /b 2
)
for %%j in ("%~dp0..\lib\puzzlemill-cli-*.jar") do set "jar=%%~fj"

rem Only newer JDKs know this option, and they warn without it.
set "unsafe=--sun-misc-unsafe-memory-access=allow"
"%java%" %unsafe% -version >nul 2>&1 || set "unsafe="

set "heap="
set /a "megabytes=512+64*NUMBER_OF_PROCESSORS"
for %%c in (run serve broker ingest worker aggregator) do if "%~1"=="%%c" set "heap=-Xmx%megabytes%m"

"%java%" "@%~dp0jvm.options" %unsafe% %heap% %PUZZLEMILL_JAVA_OPTS% -jar "%jar%" %*
exit /b %errorlevel%
