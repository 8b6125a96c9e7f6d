package org.puzzlemill.ingest;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.commons.fileupload.FileItemIterator;
import org.apache.commons.fileupload.FileItemStream;
import org.apache.commons.fileupload.FileUpload;
import org.apache.commons.fileupload.FileUploadException;
import org.apache.commons.fileupload.InvalidFileNameException;
import org.apache.commons.fileupload.UploadContext;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.read.Corpus;
import org.puzzlemill.solver.audits.duplicates.Repeats;
import org.puzzlemill.solver.core.BadInputException;

/** A multipart upload as a corpus, with a file for each part. It can be read once. */
final class Multipart implements Corpus, UploadContext {
  private static final int MAX_PART_HEADER_BYTES = 8192;
  private final String contentType;
  private final InputStream body;
  private final boolean hasOthers;
  private @Nullable FileItemIterator parts;
  private @Nullable FileItemStream next;

  /** If it {@code hasOthers}, those are the first parts, and have the name of their option. */
  Multipart(String contentType, InputStream body, boolean hasOthers) {
    this.contentType = contentType;
    this.body = body;
    this.hasOthers = hasOthers;
  }

  @Override
  public Optional<Corpus> others() {
    return Optional.of(
        visitor -> {
          if (peek().filter(this::isOther).isEmpty()) {
            throw new BadInputException(
                "its files must come first in the upload, as parts named 'against'");
          }
          visitWhile(this::isOther, visitor);
        });
  }

  @Override
  public void forEach(Visitor visitor) throws IOException {
    visitWhile(part -> !isOther(part), visitor);
    if (next != null) {
      throw new BadInputException("the parts named 'against' must come before all others");
    }
  }

  private boolean isOther(FileItemStream part) {
    return hasOthers && Repeats.OTHERS.name().equals(part.getFieldName());
  }

  private void visitWhile(Predicate<FileItemStream> test, Visitor visitor) throws IOException {
    try {
      while (peek().filter(test).isPresent()) {
        FileItemStream part = requireNonNull(next);
        next = null;
        visitor.visit(part.isFormField() ? part.getFieldName() : part.getName(), part.openStream());
      }
    } catch (InvalidFileNameException e) {
      throw malformed(e);
    }
  }

  private Optional<FileItemStream> peek() throws IOException {
    try {
      if (parts == null) {
        FileUpload parser = new FileUpload();
        parser.setPartHeaderSizeMax(MAX_PART_HEADER_BYTES);
        parts = parser.getItemIterator(this);
      }
      next = next == null && parts.hasNext() ? parts.next() : next;
      return Optional.ofNullable(next);
    } catch (FileUploadException e) {
      throw malformed(e);
    }
  }

  private static BadInputException malformed(Exception cause) {
    return new BadInputException("the multipart body is malformed: " + cause.getMessage());
  }

  @Override
  public String getCharacterEncoding() {
    return "UTF-8";
  }

  @Override
  public String getContentType() {
    return contentType;
  }

  @Override
  public long contentLength() {
    return -1;
  }

  @Override
  @Deprecated
  @SuppressWarnings("InlineMeSuggester")
  public int getContentLength() {
    return -1;
  }

  @Override
  public InputStream getInputStream() {
    return body;
  }
}
