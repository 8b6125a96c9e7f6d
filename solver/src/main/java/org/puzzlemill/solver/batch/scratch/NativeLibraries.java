package org.puzzlemill.solver.batch.scratch;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * sqlite-jdbc, snappy-java and zstd-jni each unpack their native code to a temporary file, which a
 * killed process would leave for good. This class has them use a {@link Scratch#folder}.
 *
 * <p>lz4-java has no such setting, so only its Java code is used.
 */
public final class NativeLibraries {
  /** The libraries' settings for the folder, without those that the user has set. */
  private static final List<String> PROPERTIES =
      Stream.of("org.sqlite.tmpdir", "org.xerial.snappy.tempdir", "ZstdTempFolder")
          .filter(name -> System.getProperty(name) == null)
          .toList();

  /** Lasts until the JVM exits. */
  private static @Nullable TemporaryPath folder;

  private NativeLibraries() {}

  /** Call this before any code that may load one of the libraries. */
  public static synchronized void prepareFolder() {
    // The system may clean its temporary folder while a service runs.
    if (folder != null && Files.exists(folder.path())) {
      return;
    }
    try {
      folder = Scratch.folder();
      String path = folder.path().toString();
      PROPERTIES.forEach(name -> System.setProperty(name, path));
    } catch (IOException e) {
      // The caller may need no library after all. One that is needed reports the failure itself.
    }
  }
}
