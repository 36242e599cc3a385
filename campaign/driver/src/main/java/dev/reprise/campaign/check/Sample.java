package dev.reprise.campaign.check;

/** One node at one moment of a soak. The heap is measured after a full collection. */
public record Sample(long heapBytes, long threads, long connections) {}
