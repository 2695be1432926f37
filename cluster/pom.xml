<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.nimarena</groupId>
    <artifactId>nimarena</artifactId>
    <version>2.0.0</version>
  </parent>
  <artifactId>nimarena-cluster</artifactId>
  <name>Nim Arena cluster</name>
  <description>Plays a tournament's matches on Apache Spark.</description>

  <properties>
    <spark.version>4.3.0</spark.version>
    <spark.scala>2.13</spark.scala>
  </properties>

  <dependencies>
    <dependency>
      <!-- First, so that Spark gets its own version of any library that we both use. -->
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-core_${spark.scala}</artifactId>
      <version>${spark.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.nimarena</groupId>
      <artifactId>nimarena-cli</artifactId>
      <version>${project.version}</version>
      <exclusions>
        <exclusion>
          <!-- Spark brings the logger. -->
          <groupId>org.slf4j</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <!-- Spark lies beside our jar, for a driver that spark-submit didn't start. -->
        <artifactId>maven-dependency-plugin</artifactId>
        <configuration>
          <includeScope>compile</includeScope>
          <excludeGroupIds>org.nimarena,net.java.dev.jna</excludeGroupIds>
        </configuration>
        <executions>
          <execution>
            <id>copy-spark</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>copy-dependencies</goal>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.directory}/spark</outputDirectory>
              <prefix>spark</prefix>
              <fileSeparator>/</fileSeparator>
              <!-- A manifest wants a space, but Maven takes a blank value for none. -->
              <pathSeparator xml:space="preserve"> ./</pathSeparator>
              <outputProperty>spark.jars</outputProperty>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/nimarena-cluster.jar</outputFile>
              <!-- A cluster's own versions of these come first on the class path. -->
              <relocations>
                <relocation>
                  <pattern>com.fasterxml.jackson</pattern>
                  <shadedPattern>org.nimarena.shaded.jackson</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.apache.commons</pattern>
                  <shadedPattern>org.nimarena.shaded.commons</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.objectweb.asm</pattern>
                  <shadedPattern>org.nimarena.shaded.asm</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.yaml.snakeyaml</pattern>
                  <shadedPattern>org.nimarena.shaded.snakeyaml</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>jakarta.servlet</pattern>
                  <shadedPattern>org.nimarena.shaded.servlet</shadedPattern>
                </relocation>
              </relocations>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>org.nimarena.cli.Main</mainClass>
                  <manifestEntries>
                    <Implementation-Version>${project.version}</Implementation-Version>
                    <Class-Path>${spark.jars}</Class-Path>
                    <Add-Opens>java.base/java.lang java.base/java.lang.invoke java.base/java.lang.reflect java.base/java.io java.base/java.net java.base/java.nio java.base/java.util java.base/java.util.concurrent java.base/java.util.concurrent.atomic java.base/jdk.internal.ref java.base/sun.nio.ch java.base/sun.nio.cs</Add-Opens>
                    <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
                  </manifestEntries>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ApacheNoticeResourceTransformer">
                  <addHeader>false</addHeader>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/LICENSE</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/LICENSE.txt</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/LICENSE.md</resource>
                </transformer>
              </transformers>
              <filters>
                <!-- Of ICU's 15 MB, only the charset detector. -->
                <filter>
                  <artifact>com.ibm.icu:icu4j</artifact>
                  <includes>
                    <include>com/ibm/icu/text/Charset*</include>
                  </includes>
                </filter>
                <!-- Its native part finds its classes by name. Only the systems that we call. -->
                <filter>
                  <artifact>net.java.dev.jna:jna</artifact>
                  <includes>
                    <include>META-INF/AL2.0</include>
                    <include>META-INF/LICENSE</include>
                    <include>com/sun/jna/**/*.class</include>
                    <include>com/sun/jna/linux-aarch64/**</include>
                    <include>com/sun/jna/linux-x86-64/**</include>
                  </includes>
                </filter>
                <!-- Of the editor, only what the league serves. -->
                <filter>
                  <artifact>org.webjars:ace</artifact>
                  <includes>
                    <include>**/LICENSE</include>
                    <include>**/src-min-noconflict/ace.js</include>
                    <include>**/src-min-noconflict/mode-java.js</include>
                    <include>**/src-min-noconflict/mode-python.js</include>
                    <include>**/src-min-noconflict/mode-c_cpp.js</include>
                  </includes>
                </filter>
                <filter>
                  <artifact>org.webjars.npm:htmx.org</artifact>
                  <includes>
                    <include>**/LICENSE</include>
                    <include>**/dist/htmx.min.js</include>
                  </includes>
                </filter>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>module-info.class</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/versions/**</exclude>
                    <exclude>META-INF/maven/**</exclude>
                    <exclude>META-INF/DEPENDENCIES</exclude>
                  </excludes>
                </filter>
              </filters>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- For compiling only: it shows that every call exists in the oldest Spark that docs/reference/cluster.md promises. -->
      <id>oldest-spark</id>
      <properties>
        <spark.version>3.3.0</spark.version>
        <spark.scala>2.12</spark.scala>
      </properties>
      <dependencyManagement>
        <dependencies>
          <dependency>
            <!-- That Spark's own version, in place of the one that our Jackson would ask for. -->
            <groupId>com.fasterxml.jackson.module</groupId>
            <artifactId>jackson-module-scala_2.12</artifactId>
            <version>2.13.3</version>
          </dependency>
        </dependencies>
      </dependencyManagement>
      <build>
        <directory>${project.basedir}/target/oldest-spark</directory>
      </build>
    </profile>
  </profiles>
</project>
