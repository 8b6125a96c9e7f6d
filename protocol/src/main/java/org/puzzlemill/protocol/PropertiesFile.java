package org.puzzlemill.protocol;

import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;

/** Kafka's own settings, as a user keeps them in a file. */
public final class PropertiesFile {
  private PropertiesFile() {}

  public static Map<String, String> read(Path file) {
    Properties properties = new Properties();
    try (Reader text = Files.newBufferedReader(file)) {
      properties.load(text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return properties.stringPropertyNames().stream()
        .collect(
            toMap(
                name -> name.replace("\uFEFF", ""), name -> properties.getProperty(name).strip()));
  }
}
