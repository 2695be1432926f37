<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.nimarena</groupId>
    <artifactId>nimarena</artifactId>
    <version>2.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>nimarena-classroom</artifactId>
  <name>Nim Arena classroom</name>
  <description>For a class: starters, checks, marks, course systems, grading and the autograder.</description>

  <dependencies>
    <dependency>
      <groupId>org.nimarena</groupId>
      <artifactId>nimarena-tournaments</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.nimarena</groupId>
      <artifactId>nimarena-entrants</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.nimarena</groupId>
      <artifactId>nimarena-reports</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-chrome-driver</artifactId>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <!-- The pages that a handout brings. -->
        <directory>../../docs</directory>
        <targetPath>org/nimarena/handout</targetPath>
        <includes>
          <include>student.md</include>
        </includes>
      </resource>
      <resource>
        <directory>../../docs/reference</directory>
        <targetPath>org/nimarena/handout</targetPath>
        <includes>
          <include>python.md</include>
          <include>protocol.md</include>
        </includes>
      </resource>
      <resource>
        <!-- Code that everybody is given, and that the similarity list passes over. -->
        <directory>../../examples/bots</directory>
        <targetPath>example-bots</targetPath>
      </resource>
      <resource>
        <directory>../../examples/learners</directory>
        <targetPath>example-bots</targetPath>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <groupId>gg.jte</groupId>
        <artifactId>jte-maven-plugin</artifactId>
      </plugin>
      <plugin>
        <!-- Shares the made-up classes with other modules' tests, which resolve the jar even when they are skipped. -->
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>test-jar</goal>
            </goals>
            <configuration>
              <skip>false</skip>
              <includes>
                <include>org/nimarena/grading/Classes.class</include>
              </includes>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
