package org.puzzlemill.ingest;

import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.fileupload.FileItemIterator;
import org.apache.commons.fileupload.FileItemStream;
import org.apache.commons.fileupload.FileUpload;
import org.apache.commons.fileupload.FileUploadException;
import org.apache.commons.fileupload.InvalidFileNameException;
import org.apache.commons.fileupload.UploadContext;
import org.puzzlemill.formats.read.Corpus;
import org.puzzlemill.solver.core.BadInputException;

/** A multipart upload as a corpus, with a file for each part. */
record Multipart(String contentType, InputStream body) implements Corpus, UploadContext {
  private static final int MAX_PART_HEADER_BYTES = 8192;

  @Override
  public void forEach(Visitor visitor) throws IOException {
    FileUpload parser = new FileUpload();
    parser.setPartHeaderSizeMax(MAX_PART_HEADER_BYTES);
    try {
      for (FileItemIterator parts = parser.getItemIterator(this); parts.hasNext(); ) {
        FileItemStream part = parts.next();
        visitor.visit(part.isFormField() ? part.getFieldName() : part.getName(), part.openStream());
      }
    } catch (FileUploadException | InvalidFileNameException e) {
      throw new BadInputException("the multipart body is malformed: " + e.getMessage());
    }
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
