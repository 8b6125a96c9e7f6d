package org.puzzlemill.formats.read.container;

import java.io.IOException;
import java.io.InputStream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.input.ChecksumInputStream;

/** Opens the parts of formats that are zip files inside. */
public final class ZipParts {
  private ZipParts() {}

  /** The stream fails at its end if the checksum is wrong. */
  public static InputStream open(ZipFile zip, ZipArchiveEntry entry) throws IOException {
    if (entry.getMethod() != ZipEntry.STORED && entry.getMethod() != ZipEntry.DEFLATED) {
      throw new IOException("a part is neither stored nor deflated");
    }
    return checked(zip, entry);
  }

  /** The same, for any method that the library can unpack. */
  static InputStream checked(ZipFile zip, ZipArchiveEntry entry) throws IOException {
    return ChecksumInputStream.builder()
        .setInputStream(zip.getInputStream(entry))
        .setChecksum(new CRC32())
        .setExpectedChecksumValue(entry.getCrc())
        .setCountThreshold(-1)
        .get();
  }
}
