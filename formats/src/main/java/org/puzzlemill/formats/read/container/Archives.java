package org.puzzlemill.formats.read.container;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.compress.MemoryLimitException;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.compressors.CompressorException;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.puzzlemill.formats.HiddenFiles;
import org.puzzlemill.solver.batch.scratch.NativeLibraries;
import org.puzzlemill.solver.core.BadInputException;

/**
 * Unpacks compressed files and archives, which it tells by their first bytes. Anything else passes
 * through.
 *
 * @param limit guards what is copied to disk
 */
public record Archives(Visitor visitor, UnaryOperator<InputStream> limit) {
  private static final int MAX_NESTING = 4;
  private static final int SIGNATURE_BYTES = 512;
  private static final int BUFFER = 1 << 16;
  private static final int XZ_MEMORY_KB = 100 << 10;
  private static final Set<String> COMPRESSIONS = Set.of("gz", "xz", "bzip2", "zstd");

  /** These go on to the streams that were appended to the first. */
  private static final CompressorStreamFactory DECOMPRESSORS =
      new CompressorStreamFactory(true, XZ_MEMORY_KB);

  /** Takes what is no container. A file or an archive is open only during the call. */
  public interface Visitor {
    void stream(String name, InputStream bytes, boolean wasPacked) throws IOException;

    /** A zip of sheets. */
    void workbook(String name, SeekableByteChannel file) throws IOException;

    /** A zip of NumPy arrays, which belong together. */
    void arrays(String name, ZipFile zip) throws IOException;
  }

  public void unpack(String name, InputStream bytes) throws IOException {
    unpack(name, bytes, 0);
  }

  private void unpack(String name, InputStream source, int nesting) throws IOException {
    if (nesting > MAX_NESTING) {
      throw new BadInputException(
          name + ": archives are nested deeper than the limit of " + MAX_NESTING);
    }
    InputStream bytes = new BufferedInputStream(CloseShieldInputStream.wrap(source), BUFFER);
    bytes.mark(SIGNATURE_BYTES);
    byte[] start = bytes.readNBytes(SIGNATURE_BYTES);
    bytes.reset();
    if (!isPacked(start)) {
      visitor.stream(name, bytes, nesting > 0);
      return;
    }
    Optional<String> compression = compression(new ByteArrayInputStream(start));
    try {
      if (compression.isPresent()) {
        if (compression.get().equals(CompressorStreamFactory.ZSTANDARD)) {
          NativeLibraries.prepareFolder();
        }
        try (InputStream plain =
            DECOMPRESSORS.createCompressorInputStream(compression.get(), bytes)) {
          unpack(name, plain, nesting + 1);
        }
      } else if (ZipArchiveInputStream.matches(start, start.length)) {
        unzip(name, bytes, nesting);
      } else {
        untar(name, bytes, nesting);
      }
    } catch (MemoryLimitException e) {
      throw new BadInputException(
          name + ": unpacking it needs more than the limit of 100 MB of memory");
    } catch (IOException e) {
      String cause = (e.getCause() == null ? e : e.getCause()).getMessage();
      throw new BadInputException(
          name
              + ": the archive is damaged or cut short"
              + (cause == null ? "" : " (" + cause + ")"));
    }
  }

  /** Whether a file that starts with these bytes is unpacked. */
  public static boolean isPacked(byte[] start) {
    return compression(new ByteArrayInputStream(start)).isPresent()
        || ZipArchiveInputStream.matches(start, start.length)
        || TarArchiveInputStream.matches(start, start.length);
  }

  /** The library's name for a compression that is read. It knows more, by weaker signatures. */
  private static Optional<String> compression(InputStream bytes) {
    try {
      return Optional.of(CompressorStreamFactory.detect(bytes)).filter(COMPRESSIONS::contains);
    } catch (CompressorException none) {
      return Optional.empty();
    }
  }

  /** Through a file: only the directory at a zip's end shows that no entry is missing. */
  private void unzip(String name, InputStream bytes, int nesting) throws IOException {
    try (SeekableByteChannel copy = Spool.copyOf(limit.apply(bytes));
        ZipFile zip = ZipFile.builder().setSeekableByteChannel(copy).get()) {
      if (zip.getEntry("[Content_Types].xml") != null || zip.getEntry("mimetype") != null) {
        visitor.workbook(name, copy.position(0));
        return;
      }
      List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
      if (!entries.isEmpty()
          && entries.stream().allMatch(entry -> entry.getName().matches("[^/]*\\.npy"))) {
        visitor.arrays(name, zip);
        return;
      }
      for (ZipArchiveEntry entry : entries) {
        if (isWanted(entry) && !entry.isUnixSymlink()) {
          try (InputStream checked = ZipParts.checked(zip, entry)) {
            unpack(name + "/" + entry.getName(), checked, nesting + 1);
          }
        }
      }
    }
  }

  private void untar(String name, InputStream bytes, int nesting) throws IOException {
    TarArchiveInputStream tar = new TarArchiveInputStream(bytes);
    long end = 0;
    for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
      end =
          tar.getBytesRead()
              + (entry.getSize() + SIGNATURE_BYTES - 1) / SIGNATURE_BYTES * SIGNATURE_BYTES;
      if (isWanted(entry) && !entry.isSymbolicLink() && !entry.isLink()) {
        unpack(name + "/" + entry.getName(), tar, nesting + 1);
      }
    }
    if (tar.getBytesRead() < end + SIGNATURE_BYTES) {
      throw new EOFException("it has no end mark");
    }
  }

  /** As in a folder, hidden files are left out. */
  private static boolean isWanted(ArchiveEntry entry) {
    return !entry.isDirectory()
        && Stream.of(entry.getName().split("/", -1)).noneMatch(HiddenFiles::isHidden);
  }
}
