package org.nimarena.benchmarks;

/** The yardstick for starting a process. */
public final class HelloWorld {
    private HelloWorld() {}

    public static void main(String[] args) {
        System.out.println("Hello, world");
    }
}
