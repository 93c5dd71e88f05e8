"""Wizards' tournament documents (MTR, IPG and JAR), read into sections."""
