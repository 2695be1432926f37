@echo off
rem Runs Nim Arena: the jar beside this script, or else the one of this checkout, built first if it is missing.
rem With --spark, a checkout's jar is the cluster module's.
setlocal
set "NIMARENA_HOME=%~dp0"
set "NIMARENA_PROFILE="
set "NIMARENA_FLAGS="
set "NIMARENA_JAR=%NIMARENA_HOME%nimarena.jar"
if exist "%NIMARENA_JAR%" goto run
set "NIMARENA_JAR=%NIMARENA_HOME%tournaments\target\nimarena.jar"

rem cmd splits --spark=MASTER at the equals sign, and shift leaves the full list of arguments as it is.
:scan
if "%~1"=="" goto build
if "%~1"=="--spark" goto spark
shift
goto scan

:spark
set "NIMARENA_JAR=%NIMARENA_HOME%cluster\target\nimarena-cluster.jar"
set "NIMARENA_PROFILE=-Pcluster"
set "NIMARENA_FLAGS=-XX:+IgnoreUnrecognizedVMOptions --sun-misc-unsafe-memory-access=allow"

:build
if exist "%NIMARENA_JAR%" goto run
echo Building Nim Arena... 1>&2
call mvn -q -B -f "%NIMARENA_HOME%pom.xml" -Dquick -Dmaven.test.skip=true %NIMARENA_PROFILE% package 1>&2
if errorlevel 1 exit /b 1

:run
set "NIMARENA_JAVA=java"
if defined JAVA_HOME set "NIMARENA_JAVA=%JAVA_HOME%\bin\java"
"%NIMARENA_JAVA%" %NIMARENA_FLAGS% %JAVA_OPTS% -jar "%NIMARENA_JAR%" %*
exit /b %ERRORLEVEL%
