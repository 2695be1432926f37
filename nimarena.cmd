@echo off
rem Runs Nim Arena: the jar beside this script, or else the one of this checkout, built first if it is missing.
setlocal
set "NIMARENA_JAR=%~dp0nimarena.jar"
if exist "%NIMARENA_JAR%" goto run
set "NIMARENA_JAR=%~dp0tournaments\target\nimarena.jar"
if exist "%NIMARENA_JAR%" goto run
echo Building Nim Arena... 1>&2
call mvn -q -B -f "%~dp0pom.xml" -Dquick -Dmaven.test.skip=true package 1>&2
if errorlevel 1 exit /b 1

:run
set "NIMARENA_JAVA=java"
if defined JAVA_HOME set "NIMARENA_JAVA=%JAVA_HOME%\bin\java"
"%NIMARENA_JAVA%" %JAVA_OPTS% -jar "%NIMARENA_JAR%" %*
exit /b %ERRORLEVEL%
