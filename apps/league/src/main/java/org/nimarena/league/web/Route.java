package org.nimarena.league.web;

import io.javalin.http.HandlerType;
import java.io.IOException;

/**
 * One address that the server answers. {@link Gate} has let the request in before the handler sees it.
 *
 * @param mayRepeat whether it does no harm to handle the same request twice
 */
public record Route(HandlerType method, String path, Access access, boolean mayRepeat, Handler handler) {
    /** Who may use a route. */
    public enum Access {
        ANYONE,
        STUDENT,
        /** The instructor and the assistants. */
        STAFF,
        INSTRUCTOR
    }

    /** Answers a request. */
    public interface Handler {
        void handle(Visit visit) throws IOException;
    }

    static Route get(String path, Access access, Handler handler) {
        return new Route(HandlerType.GET, path, access, true, handler);
    }

    static Route post(String path, Access access, Handler handler) {
        return new Route(HandlerType.POST, path, access, false, handler);
    }

    /** A POST that a page's script makes again and again. */
    static Route call(String path, Access access, Handler handler) {
        return new Route(HandlerType.POST, path, access, true, handler);
    }
}
