<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.nimarena</groupId>
    <artifactId>nimarena</artifactId>
    <version>2.0.0</version>
  </parent>
  <artifactId>nimarena-entrants</artifactId>
  <name>Nim Arena entrants</name>
  <description>From what a user hands in to a bot that is ready to play.</description>

  <dependencies>
    <dependency>
      <groupId>org.nimarena</groupId>
      <artifactId>nimarena-framework</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.nimarena</groupId>
      <artifactId>nimarena-bots</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>net.java.dev.jna</groupId>
      <artifactId>jna</artifactId>
      <version>5.19.1</version>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-commons</artifactId>
      <version>9.11.1</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-compress</artifactId>
      <version>1.28.0</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>commons-io</groupId>
      <artifactId>commons-io</artifactId>
      <version>2.22.0</version>
    </dependency>
    <dependency>
      <groupId>com.ibm.icu</groupId>
      <artifactId>icu4j</artifactId>
      <version>79.1</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <!-- Archives inside our own jar, for bots and starters: the framework, its sources, and the Python module. -->
        <artifactId>maven-assembly-plugin</artifactId>
        <executions>
          <execution>
            <id>embed-framework</id>
            <phase>process-classes</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <descriptorSourceDirectory>${project.basedir}/src/embedded</descriptorSourceDirectory>
              <outputDirectory>${project.build.outputDirectory}/org/nimarena/submission</outputDirectory>
              <finalName>nimarena</finalName>
              <attach>false</attach>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <!-- Shares the helpers that write and start bots with other modules' tests, which resolve the jar even when they are skipped. -->
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>test-jar</goal>
            </goals>
            <configuration>
              <skip>false</skip>
              <includes>
                <include>org/nimarena/outside/Bots.class</include>
                <include>org/nimarena/outside/Interpreters.class</include>
                <include>org/nimarena/outside/Misbehaving*.class</include>
                <include>org/nimarena/outside/PerfectScripts.class</include>
                <include>org/nimarena/submission/Zips.class</include>
              </includes>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
