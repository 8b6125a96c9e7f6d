package org.puzzlemill.protocol.service;

/** Ends a request with a status and a message for its sender. */
public final class HttpError extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int status;

  public HttpError(int status, String message) {
    super(message, null, false, false);
    this.status = status;
  }

  public static HttpError noSuchRun(String id) {
    return new HttpError(404, "there is no run '" + id + "'");
  }

  public int status() {
    return status;
  }
}
