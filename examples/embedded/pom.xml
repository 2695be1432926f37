<?xml version="1.0" encoding="UTF-8"?>
<!-- After "mvn install" in Nim Arena's own folder, run this with: mvn -q compile exec:java -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>embedded</artifactId>
  <version>1</version>

  <properties>
    <maven.compiler.source>17</maven.compiler.source>
    <maven.compiler.target>17</maven.compiler.target>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <exec.mainClass>Experiment</exec.mainClass>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.nimarena</groupId>
      <artifactId>nimarena-tournaments</artifactId>
      <version>2.0.0</version>
    </dependency>
  </dependencies>
</project>
